"""Whole numbers as people type them."""

import re

# Not 1,5 or 20.000, which mean different numbers to different people.
_WHOLE_NUMBER = re.compile(r"\d+|\d{1,3}([ ,_]\d{3})+")


def digits_of(typed: str) -> str:
    """Those of `20000`, `20,000`, `20 000` or `20_000`, and none of what is no whole number."""
    text = " ".join(typed.split())  # Also the narrow spaces that group digits.
    return re.sub("[ ,_]", "", text) if _WHOLE_NUMBER.fullmatch(text) else ""

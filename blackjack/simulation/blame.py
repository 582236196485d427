"""Where in the user's own file a strategy went wrong."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb

from blackjack.casino.player import BotError, Misplay
from blackjack.casino.view import View

_PACKAGE = Path(__file__).parents[1]


@contextmanager
def pointing_to_the_line() -> Iterator[None]:
    """Put the file and line before a misplay's message, and the view that it was given after."""
    try:
        yield
    except Misplay as misplay:
        cause = misplay.__cause__
        place = raised_at(cause) if cause else _defined_at(misplay.function)
        raise BotError(f"{place}{misplay} It was given {_shown(misplay.view)}") from cause


def raised_at(error: BaseException) -> str:
    """`mine.py line 3: `, the last line that ran in the user's file, and not in what it called."""
    frames = [
        frame
        for frame in extract_tb(error.__traceback__)
        if "importlib" not in frame.filename and _PACKAGE not in Path(frame.filename).parents
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return _place(own[-1].filename, own[-1].lineno) if own else ""


def _defined_at(function: Callable[..., object]) -> str:
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return _place(code.co_filename, code.co_firstlineno) if code else ""


def _place(file: str, line: int | None) -> str:
    return f"{Path(file).name} line {line}: "


def _shown(view: View) -> str:
    """A simulated seat's chips are a huge number that means nothing."""
    return (
        repr(view).replace(f"chips={view.chips}", "chips=unlimited") if view.chips else repr(view)
    )

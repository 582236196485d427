"""One page of a long list."""

import math
from typing import NamedTuple

PAGE_SIZE = 20


class Page(NamedTuple):
    number: int
    last: int

    @property
    def skip(self) -> int:
        return (self.number - 1) * PAGE_SIZE


def nearest_page(wanted: int, items: int) -> Page:
    last = max(math.ceil(items / PAGE_SIZE), 1)
    return Page(min(max(wanted, 1), last), last)

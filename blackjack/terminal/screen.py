"""Standard input and output, on a terminal or a pipe, in whatever encoding they have."""

import codecs
import io
import sys
import textwrap

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from blackjack.casino.errors import BadInput
from blackjack.language import _
from blackjack.terminal.characters import encodable, without_controls

MAX_ANSWER = 1000  # Bytes.
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Screen(Console):
    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="stand_in")
        super().__init__(markup=False, emoji=False, highlight=False)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit without a word.

    @property
    def has_colour(self) -> bool:
        return bool(self.color_system) and not self.no_color

    def say(self, *lines: Text | str, style: str = "") -> None:
        """A long line is wrapped between words on a terminal, and left whole in a pipe."""
        for line in lines:
            self.print(line, style=style, soft_wrap=not self.is_terminal)

    def heading(self, title: str, details: tuple[str, ...] = ()) -> None:
        self.say(title, style="bold green")
        whole = " · ".join(detail.replace(" ", _NO_BREAK) for detail in details)
        for line in textwrap.wrap(whole, self.width, break_on_hyphens=False):
            self.say(line.replace(_NO_BREAK, " ").strip("· "), style="dim")

    def figures(self, headers: list[str], rows: list[list[str]], *, name: str) -> None:
        """A table of figures. Only the column called `name` is text, which folds if it must."""
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for header in headers:
            if header == name:
                table.add_column(header, overflow="fold")
            else:
                table.add_column(header, justify="right", no_wrap=True)
        for row in rows:
            table.add_row(*(encodable(cell, self.encoding) for cell in row))
        self.print(table)

    def ask(self, question: str) -> str:
        """The next line of input, without stray spaces. Raises EOFError when there is none."""
        prompt = Text(question, style="bold")
        prompt.highlight_regex(r"(?<=\()\w(?=\))", "cyan")  # The keys.
        self.print(prompt, end=" ", soft_wrap=True)
        line = sys.stdin.buffer.readline(MAX_ANSWER)
        if not line:
            raise EOFError
        typed = line.removeprefix(codecs.BOM_UTF8).decode(sys.stdin.encoding, "surrogateescape")
        answer = " ".join(typed.split())
        if not sys.stdin.isatty():  # Nobody typed it, so nothing has shown it.
            self.say(without_controls(answer[:80]))
        if _is_cut(line):
            while _is_cut(line):
                line = sys.stdin.buffer.readline(MAX_ANSWER)
            raise BadInput(_("That answer is too long."))
        return answer


def _is_cut(line: bytes) -> bool:
    return len(line) == MAX_ANSWER and not line.endswith(b"\n")

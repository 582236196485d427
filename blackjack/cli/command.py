"""How a command ends: whatever goes wrong is one line on standard error, never a traceback."""

import io
import sys
from contextlib import suppress
from typing import Any, NoReturn

import click

from blackjack.casino.errors import Refusal
from blackjack.terminal.characters import without_controls


class Interrupted(click.ClickException):
    exit_code = 130  # As a shell reports Ctrl-C.


class Command(click.Command):
    def main(self, *args: Any, **options: Any) -> NoReturn:
        # A stream is None if the program was started with it closed.
        sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
        sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO())
        options["standalone_mode"] = False
        try:
            sys.exit(super().main(*args, **options))
        except click.ClickException as error:
            _fail(_explained(error.format_message()), error.exit_code)
        except Refusal as refusal:
            _fail(str(refusal))
        except OSError as error:
            _fail(f"{error.filename or 'Cannot read or write'}: {error.strerror}.")

    def invoke(self, ctx: click.Context) -> Any:
        # Click has its own ways with these two: an empty line for one, and silence for the other.
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise Interrupted("Interrupted.") from None
        except BrokenPipeError:
            raise Refusal("The output was closed before all of it was written.") from None


class Group(Command, click.Group):
    pass


def _explained(message: str) -> str:
    if message.startswith("Got unexpected extra argument"):
        return f'{message}. Put quotes around a value that has spaces, such as "T 6".'
    return message


def _fail(message: str, status: int = 1) -> NoReturn:
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()  # Or Python tries again as it exits, and complains.
    print(without_controls(message), file=sys.stderr)
    sys.exit(status)

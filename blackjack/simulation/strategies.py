"""Finding a strategy by name. This runs the user's code, so no name may come from the web."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.game import Game
from blackjack.casino.player import Bot, BotError, Strategy
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.charts.files import ChartFile, read_chart
from blackjack.simulation.blame import raised_at


def find_bot(game: Game, strategy: str | Strategy) -> Bot:
    if not isinstance(strategy, str):
        name = getattr(strategy, "__name__", type(strategy).__name__)
        return Bot(name, _checked(strategy, quoted(strategy)))
    name = strategy.strip()
    if built_in := game.bots.get(name.lower()):
        return Bot(name.lower(), built_in)
    if is_chart_file(name):
        return Bot(name, open_chart(game, name).chart)
    source, _, attribute = name.rpartition(":")
    if not source or not attribute.isidentifier():
        raise BadInput(
            f"{game.title} has no strategy {quoted(name)}. Choose {', '.join(game.bots)}, "
            "or your own as chart.csv, file.py:name or module:name."
        )
    module = _load(source)
    if not hasattr(module, attribute):
        raise BadInput(f"{source!r} has nothing named {quoted(attribute)}.")
    return Bot(name, _checked(getattr(module, attribute), repr(name)))


def is_chart_file(name: str) -> bool:
    return name.strip().lower().endswith(".csv")


def open_chart(game: Game, name: str) -> ChartFile:
    if game is not BLACKJACK:
        raise BadInput(f"{game.title} has no chart files.")
    with _existing(name.strip()).open("rb") as file:
        try:
            return read_chart(file)
        except BadInput as cause:
            raise BadInput(f"{name!r} could not be read. {cause}") from None


def _existing(name: str) -> Path:
    path = Path(name).expanduser()
    if not path.is_file():
        raise BadInput(f"There is no file {str(path)!r}.")
    return path


def _checked(strategy: Strategy, name: str) -> Strategy:
    if isinstance(strategy, type):
        raise BadInput(f"{name} is a class. Give an instance of it as the strategy.")
    if not callable(strategy):
        raise BadInput(f"{name} is not a strategy, which is a function from a view to an action.")
    return strategy


def _load(source: str) -> ModuleType:
    is_file = source.endswith(".py")
    try:
        return _run_file(_existing(source)) if is_file else _import(source)
    except BadInput:
        raise
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise BotError(f"{raised_at(error)}{source!r} could not be loaded. {cause}") from error


def _run_file(path: Path) -> ModuleType:
    # A name of its own, so that a file called random.py or blackjack.py displaces nothing.
    spec = spec_from_file_location(f"_strategy_{path.stem}", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    with _importing_from(path.parent):
        spec.loader.exec_module(module)
    return module


def _import(name: str) -> ModuleType:
    with _importing_from(Path.cwd()):
        return import_module(name)


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    entry = str(folder.resolve())
    sys.path.append(entry)
    invalidate_caches()
    try:
        yield
    finally:
        sys.path.remove(entry)

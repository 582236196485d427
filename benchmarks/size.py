"""How many bytes of disk a solo round takes, with its marks, its seed and the indexes."""

import secrets
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.casino.chips import CHIP
from blackjack.casino.game import Game
from blackjack.games import GAMES
from blackjack.house import House
from blackjack.house.codes import solo_code
from blackjack.house.players import visitor
from blackjack.settings import Settings
from blackjack.storage.opening import FILE_NAME

ROUNDS = 400


def main() -> None:
    print(f"Bytes on disk for a round, over {ROUNDS} rounds of drawing to 17")
    for game in GAMES.values():
        with TemporaryDirectory() as folder:
            print(f"  {game.title}: {bytes_a_round(Path(folder), game, ROUNDS):.0f}")


def bytes_a_round(folder: Path, game: Game, rounds: int) -> float:
    """The growth of a new database. The tests use it too."""
    House(Settings(instance=folder)).close()
    empty = (folder / FILE_NAME).stat().st_size
    with closing(House(Settings(instance=folder))) as house:
        player = visitor()
        code = solo_code(player, game.name)
        scene = house.tables.look(code, player)
        while scene.rounds < rounds:
            action = game.bots["dealer"](scene.view) if scene.acting else scene.legal[0]
            scene = house.tables.move(code, player, action, scene.turn, CHIP, secrets.token_hex(10))
        house.school.backlog.catch_up(player, game)
    return ((folder / FILE_NAME).stat().st_size - empty) / rounds


if __name__ == "__main__":
    main()

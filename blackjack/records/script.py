"""Scripted rounds: the draws and the actions are given, and the rules do the rest."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple, Self

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP, STARTING_STACK, check_bet
from blackjack.casino.errors import BadInput, IllegalMove, OutOfDraws, Refusal, quoted
from blackjack.casino.game import Game
from blackjack.casino.round import MAX_SEATS, Entry, Round
from blackjack.casino.rules import Rules
from blackjack.games import GAMES, Games, find_game
from blackjack.records.facts import result_of
from blackjack.records.fields import chips_field, count_field, field, list_field
from blackjack.records.lines import Line, read_lines
from blackjack.records.views import Json

_DEFAULTS: Json = {"rules": {}, "seat": 0, "others": [], "draws": "", "actions": []}


class ScriptedRound(NamedTuple):
    game: Game
    rules: Rules
    seat: int  # Whose result is asked for.
    entries: list[Entry]
    draws: list[str]
    actions: list[str]  # Every seat's, in the order of play.

    @classmethod
    def from_json(cls, line: Json, games: Games) -> Self:
        line = _DEFAULTS | line
        game = find_game(field(line, "game", str), games)
        entries = [_entry(game, each) for each in (line, *list_field(line, "others", dict))]
        if len({entry.seat for entry in entries}) < len(entries):
            raise BadInput("Two players have the same seat.")
        return cls(
            game,
            game.rules.changed(field(line, "rules", dict)),
            entries[0].seat,
            sorted(entries),
            [game.parse_draw(draw) for draw in field(line, "draws", str).split()],
            [action.strip().lower() for action in list_field(line, "actions", str)],
        )

    def play(self) -> tuple[Round, int]:
        """The round after the last action, and how many of the draws it took."""
        chance = Script(self.draws)
        try:
            played = self.game.round(self.rules, self.entries, chance)
            for action in self.actions:
                if played.turn is None:
                    raise IllegalMove(f"The round is over before the action {quoted(action)}.")
                played.act(played.turn, action)
        except OutOfDraws as error:
            raise BadInput(str(error)) from None
        return played, len(chance.drawn)


def replay(stream: BinaryIO, games: Games = GAMES) -> Iterator[Json]:
    """One answer for each line. A line that is refused does not stop the ones after it."""
    for line in read_lines(stream):
        try:
            yield _answer(line, games)
        except Refusal as error:
            yield {"status": "refused", "error": str(error)}


def _answer(line: Line, games: Games) -> Json:
    data = line.parse()
    try:
        script = ScriptedRound.from_json(data, games)
        played, _ = script.play()
    except Refusal as error:
        raise BadInput(f"Line {line.number}: {error}") from None
    if played.turn is not None:
        return {"status": "waiting", "legal": sorted(played.view(played.turn).legal)}
    return {"status": "done", **result_of(script.game, played.view(None), script.seat)}


def _entry(game: Game, data: Json) -> Entry:
    seat = count_field(data, "seat", 0)
    if seat >= MAX_SEATS:
        raise BadInput(f"There is no seat {seat}. The seats are 0 to {MAX_SEATS - 1}.")
    if not game.staked:
        return Entry(seat, CHIP, STARTING_STACK)
    bet = chips_field(data, "bet")
    chips = chips_field(data, "chips") if "chips" in data else STARTING_STACK
    check_bet(bet, chips)
    return Entry(seat, bet, chips)

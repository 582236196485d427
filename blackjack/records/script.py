"""Scripted rounds: the draws and the actions are given, and the rules do the rest."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple, Self

from blackjack.casino.chance import Script
from blackjack.casino.chips import (
    CHIP,
    MAX_DIGITS,
    STARTING_STACK,
    check_bet,
    from_number,
    to_number,
)
from blackjack.casino.errors import BadInput, IllegalMove, OutOfDraws, Refusal, quoted
from blackjack.casino.game import Game
from blackjack.casino.round import MAX_SEATS, Round, Stake
from blackjack.casino.rules import Rules
from blackjack.games import GAMES, Games, find_game
from blackjack.records.facts import result_of
from blackjack.records.lines import Line, read_lines
from blackjack.records.shapes import Json, ScriptLine, SeatLine, read

_DEFAULTS: Json = {"rules": {}, "seat": 0, "others": [], "draws": "", "actions": []}


class ScriptedRound(NamedTuple):
    game: Game
    rules: Rules
    seat: int  # Whose result is asked for.
    entries: list[Stake]  # Migration 0002, which is released, reads them by this name.
    draws: list[str]
    actions: list[str]  # Every seat's, in the order of play.

    @classmethod
    def from_json(cls, data: Json, games: Games) -> Self:
        line = read(_DEFAULTS | data, ScriptLine)
        game = find_game(line["game"], games)
        stakes = [_stake(game, each) for each in (line, *line["others"])]
        if len({stake.seat for stake in stakes}) < len(stakes):
            raise BadInput("Two players have the same seat.")
        return cls(
            game,
            game.rules.changed(line["rules"]),
            stakes[0].seat,
            sorted(stakes),
            [game.parse_draw(draw) for draw in line["draws"].split()],
            [action.strip().lower() for action in line["actions"]],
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


def _stake(game: Game, line: SeatLine) -> Stake:
    seat = line["seat"]
    if seat >= MAX_SEATS:
        raise BadInput(f"There is no seat {seat}. The seats are 0 to {MAX_SEATS - 1}.")
    if not game.staked:
        return Stake(seat, CHIP, STARTING_STACK)
    if "bet" not in line:
        raise BadInput('"bet" is missing.')
    bet = _hundredths("bet", line["bet"])
    chips = _hundredths("chips", line["chips"]) if "chips" in line else STARTING_STACK
    check_bet(bet, chips)
    return Stake(seat, bet, chips)


def _hundredths(key: str, chips: float) -> int:
    if not abs(chips) < 10**MAX_DIGITS or to_number(from_number(chips)) != chips:
        raise BadInput(f'"{key}" can have at most {MAX_DIGITS} digits and 2 decimals.')
    return from_number(chips)

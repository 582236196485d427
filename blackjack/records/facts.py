"""A finished round from one seat's side, and the line that exports it (docs/formats.md)."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple, Self

from blackjack.casino.chance import Script
from blackjack.casino.chips import to_number
from blackjack.casino.errors import IllegalMove, OutOfDraws
from blackjack.casino.events import RoundEnded
from blackjack.casino.game import Game
from blackjack.casino.round import Stake
from blackjack.casino.steps import Move, Step, replay
from blackjack.casino.view import View, winner
from blackjack.records.shapes import ExportLine, MatchLine, ProofLine, ResultLine, SeatLine

FORMAT = 1


class Proof(NamedTuple):
    commitment: str
    phrases: Sequence[str]
    start: int  # How many draws earlier rounds took from the seed.
    seed: str | None  # Once it is revealed.


class MatchProof(NamedTuple):
    """Of the match's seed, from which each of its rounds' seeds follows."""

    commitment: str
    seed: str | None  # Once the match has closed.


class PastRound(NamedTuple):
    """Its result is a stored fact, which no later change to the rules can rewrite."""

    number: int  # 1 for the player's first round of any game; 0 until it is stored.
    game: Game
    at: datetime
    table: str
    table_round: int
    seat: int
    stakes: Sequence[Stake]
    draws: Sequence[str]
    moves: Sequence[Move]  # Every seat's, of which only this seat's have marks.
    graded: bool  # Whether they have.
    final: View
    proof: Proof
    match: MatchProof | None = None

    @classmethod
    def of(cls, game: Game, ended: RoundEnded, seat: int, table: str, now: float) -> Self:
        own = [step for step in ended.steps if step.view.seat == seat]
        return cls(
            number=0,
            game=game,
            at=datetime.fromtimestamp(int(now), UTC),
            table=table,
            table_round=ended.number,
            seat=seat,
            stakes=ended.stakes,
            draws=ended.draws,
            moves=[
                step.move if step.view.seat == seat else Move(step.action) for step in ended.steps
            ],
            graded=all(step.mark for step in own),
            final=ended.final._replace(seat=seat, seen=()),
            proof=Proof(ended.seed.commitment, ended.seed.phrases, ended.start, None),
        )

    @property
    def bet(self) -> int:
        return next(stake.bet for stake in self.stakes if stake.seat == self.seat)

    @property
    def net(self) -> int:
        return self.final.net(self.seat)

    def all_steps(self) -> list[Step]:
        """The round played again. Empty if today's rules would not end it the same way."""
        try:
            dealt = self.game.round(self.final.rules, self.stakes, Script(self.draws))
            steps = replay(dealt, self.moves)
        except (IllegalMove, OutOfDraws):
            return []
        return steps if dealt.view(None).hands == self.final.hands else []

    def own_steps(self) -> list[Step]:
        return [step for step in self.all_steps() if step.view.seat == self.seat]

    def exported(self) -> ExportLine:
        """One line of `/history.jsonl`: a script that replays the round, its result and proof."""
        stakes = {stake.seat: _seat_line(self.game, stake) for stake in self.stakes}
        in_match: MatchLine = {"match": self.match.commitment} if self.match else {}
        return {
            "round": self.number,
            "format": FORMAT,
            "at": self.at.strftime("%Y-%m-%dT%H:%M:%SZ"),
            "game": self.game.name,
            "rules": self.final.rules.to_json(),
            "table": self.table,
            "table_round": self.table_round,
            **stakes.pop(self.seat),
            "others": list(stakes.values()),
            "draws": " ".join(self.draws),
            "actions": [move.action for move in self.moves],
            **result_of(self.game, self.final, self.seat),
            "result": winner(self.net),
            **in_match,
            "proof": self._proof_line(),
        }

    def _proof_line(self) -> ProofLine:
        commitment, phrases, start, seed = self.proof
        line: ProofLine = {
            "commitment": commitment,
            "phrases": list(phrases),
            "start": start,
            "seed": seed,
        }
        if self.match:
            line["match_seed"] = self.match.seed
        return line


def result_of(game: Game, final: View, seat: int) -> ResultLine:
    """How a round ended for a seat."""
    hands = final.hands_of(seat)
    result: ResultLine = {
        "totals": [hand.total for hand in hands],
        "dealer": final.dealer.total,
        "outcomes": [str(hand.outcome) for hand in hands],
    }
    if game.staked:
        result["net"] = to_number(final.net(seat))
    return result


def _seat_line(game: Game, stake: Stake) -> SeatLine:
    if not game.staked:
        return {"seat": stake.seat}
    return {"seat": stake.seat, "bet": to_number(stake.bet), "chips": to_number(stake.chips)}

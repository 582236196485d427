"""Checks exported history with no server or database, as docs/fairness.md describes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple, Self

from blackjack.casino.chance import Chance
from blackjack.casino.errors import BadInput, OutOfDraws, Refusal, quoted
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed
from blackjack.casino.view import winner
from blackjack.games import GAMES, Games
from blackjack.records.facts import FORMAT, MatchProof, result_of
from blackjack.records.lines import read_lines
from blackjack.records.match_seeds import round_seed
from blackjack.records.script import ScriptedRound
from blackjack.records.shapes import ExportLine, Json, Provenance, read


class Wrong(Refusal):
    """A round is not what its seed and the rules make it."""

    code = "wrong"


class Report(NamedTuple):
    checked: int
    waiting: int  # Sound so far, but their seeds are not revealed.


def check(line: ExportLine, games: Games = GAMES) -> bool:
    """Whether an exported round could be checked in full. Raises Wrong if it is not sound."""
    with _wrong_in(""):
        claim = _Claim.from_json(dict(line), games)
        claim.check(claim.secret)
    return claim.secret is not None


def verify(stream: BinaryIO, games: Games = GAMES) -> Report:
    """Check every round of an export, oldest first, and that they follow on from each other."""
    history = _History()
    for line in read_lines(stream):
        if line.text.startswith(("round,", "round;")):
            raise BadInput("This is the spreadsheet. The file to check is history.jsonl.")
        data = line.parse()
        number = data.get("round")
        known = type(number) is int and "format" in data
        place = f"Round {number} (line {line.number}): " if known else f"Line {line.number}: "
        history.add(place, data, games)
    if not history.rounds:
        raise BadInput("The file is empty: line 1 should be a round from your history.")
    return Report(history.checked, history.rounds - history.checked)


@contextmanager
def _wrong_in(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        raise Wrong(f"{place}{error}") from None


class _Claim(NamedTuple):
    """What one line says happened."""

    line: Json
    script: ScriptedRound
    number: int
    table: str
    table_round: int
    commitment: str
    secret: str | None
    phrases: list[str]
    start: int
    match: MatchProof | None

    @classmethod
    def from_json(cls, line: Json, games: Games) -> Self:
        if "format" not in line:
            raise BadInput('This is not a round from an exported history: it has no "format".')
        if type(version := line["format"]) is int and version != FORMAT:
            raise BadInput(f"It is in format {version}, and this version reads format {FORMAT}.")
        origin = read(line, Provenance)
        proof = origin["proof"]
        commitment, secret = proof["commitment"], proof.get("seed")
        if secret is not None and Seed(secret).commitment != commitment:
            raise Wrong("The seed does not match the commitment.")
        return cls(
            line,
            ScriptedRound.from_json(line, games),
            origin["round"],
            origin["table"],
            origin["table_round"],
            commitment,
            secret,
            proof["phrases"],
            proof["start"],
            MatchProof(origin["match"], proof.get("match_seed")) if "match" in origin else None,
        )

    @property
    def end(self) -> int:
        return self.start + len(self.script.draws)

    def check(self, secret: str | None) -> None:
        if self.table_round == 1 and self.start:
            raise Wrong(f"It is the table's first round, but starts after draw {self.start}.")
        if self.match:
            self._check_match(self.match)
        if secret is None:
            self._chance_at_start("")  # Where a seed is spent does not depend on its secret.
        else:
            self.check_draws(secret)
        self._check_result()

    def _check_match(self, match: MatchProof) -> None:
        if self.start or self.phrases:
            raise Wrong("A round of a match starts at its seed's first draw, and has no phrases.")
        if match.seed is None:
            return
        if Seed(match.seed).commitment != match.commitment:
            raise Wrong("The match's seed does not match the match's commitment.")
        if round_seed(match.seed, self.table_round).commitment != self.commitment:
            raise Wrong(f"Its seed is not the one that the match gives round {self.table_round}.")

    def check_draws(self, secret: str) -> None:
        chance = self._chance_at_start(secret)
        for place, claimed in enumerate(self.script.draws, 1):
            try:
                drawn = chance.draw()
            except OutOfDraws:
                raise Wrong(f"There was nothing left for draw {place}.") from None
            if drawn != claimed:
                raise Wrong(f"Draw {place} is {claimed}, but the seed and phrases give {drawn}.")

    def _chance_at_start(self, secret: str) -> Chance:
        chance = self.script.game.chance(self.script.rules, Seed(secret, self.phrases))
        for _ in range(self.start):
            chance.draw()
            if chance.spent:  # Which also bounds the work for a huge `start`.
                raise Wrong(f"It starts after draw {self.start}, when its seed was spent.")
        chance.start_round()
        return chance

    def _check_result(self) -> None:
        script = self.script
        played, used = script.play()
        if played.turn is not None:
            raise Wrong("The actions end before the round does.")
        if used < len(script.draws):
            raise Wrong(f"It lists {len(script.draws)} draws, but the round takes {used}.")
        final = played.view(None)
        due = result_of(script.game, final, script.seat)
        for key, value in {**due, "result": winner(final.net(script.seat))}.items():
            if (claimed := self.line.get(key)) != value:
                raise Wrong(f'"{key}" is {quoted(claimed)}, but the rules give {quoted(value)}.')

    def check_follows(self, last: Self) -> None:
        """Against the table's round before it: a house that could skip draws could choose them."""
        if self.table_round <= last.table_round:
            raise Wrong(f"It repeats, or comes before, round {last.number} at the same table.")
        is_next = self.table_round == last.table_round + 1
        if self.commitment != last.commitment:
            if is_next and self.start:
                raise Wrong(f"It has a new seed, but starts after draw {self.start}.")
        elif self.phrases != last.phrases:
            raise Wrong(f"It has the seed of round {last.number}, but other phrases.")
        elif self.script.rules != last.script.rules:
            raise Wrong(f"It has the seed of round {last.number}, but other rules.")
        elif self.start < last.end:
            raise Wrong(f"It uses draws that round {last.number} had already taken from its seed.")
        elif is_next and self.start > last.end:
            raise Wrong(f"It passes over draws: round {last.number} ended with draw {last.end}.")


@dataclass
class _SeedInUse:
    last: _Claim
    secret: str | None
    waiting: list[tuple[str, _Claim]]  # With their places, should a later line reveal the secret.


class _History:
    """The rounds so far. It keeps each table's present seed, and only commitments of the rest."""

    def __init__(self) -> None:
        self.rounds = 0
        self.checked = 0
        self._last_number = 0
        self._tables: dict[str, _SeedInUse] = {}
        self._commitments: set[str] = set()
        self._deals: dict[tuple[str, int], tuple[str, Rules]] = {}  # By match and round.

    def add(self, place: str, line: Json, games: Games) -> None:
        with _wrong_in(place):
            claim = _Claim.from_json(line, games)
            seed = self._follow(claim)
        if seed.secret is None and claim.secret is not None:
            self._reveal(seed, claim.secret)
        with _wrong_in(place):
            claim.check(seed.secret)
        self.rounds += 1
        if seed.secret is None:
            seed.waiting.append((place, claim))
        else:
            self.checked += 1

    def _follow(self, claim: _Claim) -> _SeedInUse:
        if not claim.match:  # Several entrants' rounds may share a file, each with their own count.
            self._count(claim)
        if seed := self._tables.get(claim.table):
            claim.check_follows(seed.last)
            if claim.commitment == seed.last.commitment:
                seed.last = claim
                return seed
        if not self._is_dealt_again(claim) and claim.commitment in self._commitments:
            raise Wrong("Its seed was used before, in an earlier shoe or at another table.")
        self._commitments.add(claim.commitment)
        seed = self._tables[claim.table] = _SeedInUse(claim, None, [])
        return seed

    def _count(self, claim: _Claim) -> None:
        if claim.number <= self._last_number:
            raise Wrong(
                f"It comes after round {self._last_number}. Rounds are listed once, oldest first."
            )
        self._last_number = claim.number

    def _is_dealt_again(self, claim: _Claim) -> bool:
        """Whether another table of its match has had this round, which must then be the same."""
        if not claim.match:
            return False
        which = claim.match.commitment, claim.table_round
        deal, before = (claim.commitment, claim.script.rules), self._deals.get(which)
        if before and before != deal:
            raise Wrong("Another table of its match had another seed or other rules for the round.")
        self._deals[which] = deal
        return before is not None

    def _reveal(self, seed: _SeedInUse, secret: str) -> None:
        for place, claim in seed.waiting:
            with _wrong_in(place):
                claim.check_draws(secret)
        self.checked += len(seed.waiting)
        seed.secret, seed.waiting = secret, []

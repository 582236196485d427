"""The shoe test: one shoe at a table of its own, where all is noted and nothing is told."""

from collections.abc import Sequence
from typing import Self

import msgspec

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import NotFound
from blackjack.casino.events import Event, RoundEnded
from blackjack.casino.player import Bot, Player
from blackjack.casino.round import check_action
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.table import Table
from blackjack.coach.verdict import mark
from blackjack.games import Games
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.forecast import Survey, forecast
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.house import recording
from blackjack.house.clocks import Clocks
from blackjack.house.codes import shoe_test_code
from blackjack.house.kinds import Kind, MoveRequest
from blackjack.house.scene import Scene, check_turn, scene_of
from blackjack.house.store import TableStore
from blackjack.school.counting.plans import Plan
from blackjack.school.counting.questions import read_count
from blackjack.school.counting.shoe_test import ShoeTest
from blackjack.storage import players, shoe_tests, tables
from blackjack.storage.database import Connection, Database
from blackjack.storage.tables import StoredTable

COUNT, GIVE_UP = "count", "give-up"
HISTORY = 20
_LIES_FOR = 12  # A finished round, in cards at the test's pace; as in test_table.css.
_STACK = 10**12 * CHIP  # More than any ramp can lose in a shoe.
# Its bets tell nothing of the count, and it never splits, so a phone can show all its cards.
_NEIGHBOUR = "cautious"


def bets_of(ramp: Ramp) -> dict[str, int]:
    """The moves that open a round, with their chips."""
    return {f"bet-{bet}": bet for bet in sorted({bet for _count, bet in ramp.steps})}


class ShoeTestTable(Kind):
    """It writes the test's notes and nothing else: no history, highscore or seed."""

    name = "shoe test"
    coached = False

    def __init__(self, stored: StoredTable, clocks: Clocks, test: ShoeTest) -> None:
        super().__init__(stored, clocks)
        self.test = test

    @classmethod
    def loaded(cls, connection: Connection, stored: StoredTable, clocks: Clocks) -> Self | None:
        found = _latest(connection, stored.host, 1)
        return cls(stored, clocks, found[0]) if found else None

    def legal(self, seat: int) -> tuple[str, ...]:
        if self.stored.closed or self.table.round:
            return super().legal(seat)
        return (COUNT,) if self.test.check_is_due else tuple(bets_of(self.test.ramp))

    def move(self, player: Player, asked: MoveRequest) -> list[Event]:
        seat, action, odds = self.seat(player), asked.action, self.table.game.odds
        check_action(self.legal(seat), action)
        view = self.table.view(seat)
        if self.table.round:
            assert odds
            given = mark(odds, view, action, counting=True)
            self.test.note_play(view, action, given, view.hand.stake / CHIP)
            return self.table.move(seat, action, mark=given)
        bet = bets_of(self.test.ramp)[action]
        self.test.note_bet(view, bet)
        return self.table.move(seat, "deal", bet * CHIP) if bet else self.table.deal()

    def answer(self, player: Player, action: str, typed: str) -> list[Event]:
        seat = self.seat(player)
        if action == GIVE_UP:
            self.stored.closed = True
        elif action == COUNT and COUNT in self.legal(seat):
            self.test.note_count(read_count(typed))
            self.table.seats[seat].moves += 1
        else:
            return self.move(player, MoveRequest(action, 0, "", counting=True, hinted=False))
        return []

    def tidy(self, _actor: Player | None) -> None:
        """A void round takes its shoe with it."""
        self.stored.closed |= self.test.finished or self.table.voided

    def record(
        self, connection: Connection, events: Sequence[Event], actor: Player | None
    ) -> recording.Finished:
        test = self.test
        if actor:
            players.ensure(connection, actor)
        for ended in events:
            if isinstance(ended, RoundEnded):
                test.rounds.append(list(ended.draws))
                test.dealt = self.clocks.now()
                test.spent = not self.table.chance.drawn
        notes = msgspec.json.encode(test).decode()
        shoe_tests.put(connection, self.stored.host, test.number, notes, passed=test.passed)
        return {}


class ShoeTests:
    def __init__(self, database: Database, games: Games, store: TableStore) -> None:
        self._database = database
        self._games = games
        self._store = store

    def begin(self, player: Player, rules: Rules, plan: Plan, survey: Survey, pace: float) -> None:
        """Unless one is under way. Its table takes the place of the last test's."""
        code, clocks, game = shoe_test_code(player), self._store.clocks, self._games[BLACKJACK.name]
        with self._database.read() as connection:
            replaced, earlier = tables.version(connection, code), _latest(connection, player.id, 1)
        if self.under_way(player):
            return
        test = ShoeTest(
            number=earlier[0].number + 1 if earlier else 1,
            began=clocks.now(),
            rules=rules.notation,
            pace=pace,
            ramp=plan.ramp,
            minimum=plan.minimum,
            taught=survey.taught,
            returns={each.true: each.ev for each in survey.counts},
            edge=forecast(survey, plan.ramp).ev / plan.minimum,
        )
        table = Table(game, rules, Seed(random_secret()))
        neighbour = Bot(_NEIGHBOUR, game.bots[_NEIGHBOUR])
        table.sit(neighbour)
        seat = table.sit(player)
        table.sit(neighbour)
        table.seats[seat].chips = _STACK
        version = replaced.number if replaced else 0
        stored = StoredTable(code, ShoeTestTable.name, table, player.id, version)
        self._store.open(ShoeTestTable(stored, clocks, test), player)

    def look(self, player: Player) -> tuple[Scene, ShoeTest]:
        """At the latest test's table. Only the scene may be shown while that is open."""
        kind = self._store.read(shoe_test_code(player), player)
        assert isinstance(kind, ShoeTestTable)
        return scene_of(kind, player), kind.test

    def is_swept(self, test: ShoeTest) -> bool:
        return self._store.clocks.now() > test.dealt + _LIES_FOR * test.pace

    def answer(self, player: Player, turn: str, action: str, typed: str = "") -> None:
        """A bet, a play, the count as it was `typed`, or giving up."""

        def answer(kind: Kind) -> list[Event]:
            assert isinstance(kind, ShoeTestTable)
            check_turn(kind, player, turn)
            return kind.answer(player, action, typed)

        self._store.change(shoe_test_code(player), player, answer)

    def under_way(self, player: Player) -> ShoeTest | None:
        try:
            scene, test = self.look(player)
        except NotFound:
            return None
        return None if scene.closed else test

    def ended(self, player: Player, **which: int) -> list[ShoeTest]:
        """The latest, or those of a `number` or that are `passed`. Never the one under way."""
        with self._database.read() as connection:
            found = _latest(connection, player.id, HISTORY, **which)
        secret = self.under_way(player) if found else None
        return [test for test in found if not secret or test.number != secret.number]


def _latest(connection: Connection, player_id: str, limit: int, **which: int) -> list[ShoeTest]:
    found = shoe_tests.latest(connection, player_id, limit, **which)
    return [msgspec.json.decode(notes, type=ShoeTest) for notes in found]

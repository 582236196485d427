"""A table: its rounds, its seats' chips, the life of its shoe, and its bots' turns.

A command returns what happened, as a list of events, for whoever keeps the table to store.
"""

from collections.abc import Callable
from typing import Self

from blackjack.casino.chips import CHIP, check_bet
from blackjack.casino.errors import IllegalMove, OutOfDraws
from blackjack.casino.events import Event, Rebought, RoundEnded, SeedRetired
from blackjack.casino.game import Game
from blackjack.casino.player import BASE_BET, Bot, Player
from blackjack.casino.round import Round, Stake, check_action
from blackjack.casino.rules import Rules
from blackjack.casino.seat import Seat
from blackjack.casino.seating import Seating
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.state import InPlay, LastRound, TableState
from blackjack.casino.steps import Forced, Mark, Step, replay
from blackjack.casino.view import DEALER, Hand, View
from blackjack.language import _

MAX_PHRASES = 32  # For one seed. Seven seats that each give two need only 14.


class Table:
    def __init__(
        self,
        game: Game,
        rules: Rules,
        seed: Seed,
        new_secret: Callable[[], str] = random_secret,
    ) -> None:
        self.game = game
        self.rules = rules
        self.next_rules: Rules | None = None  # Chosen in mid-round, and waiting for its end.
        self.seed = seed
        self.chance = game.chance(rules, seed)
        self.seating = Seating()
        self.rounds = 0  # How many have finished.
        self.round: Round | None = None
        self.steps: list[Step] = []  # Of the round in play.
        self.last: LastRound | None = None
        self.voided = False  # The last round could not be finished, and cost nobody anything.
        self._stakes: list[Stake] = []
        self._new_secret = new_secret

    # What the table shows

    @property
    def seats(self) -> dict[int, Seat]:
        return self.seating.seats

    @property
    def final(self) -> View | None:
        """How the last round ended, until the next is dealt."""
        return self.last.final if self.last else None

    def view(self, number: int | None) -> View:
        if self.round:
            view = self.round.view(number)
            if number is None or view.hands_of(number):
                return view
        else:
            view = self.final or View(self.rules, number, Hand(DEALER))
            view = view._replace(rules=self.rules, seen=tuple(self.chance.gone()))
        seat = self.seats[number] if number is not None and self.game.staked else None
        return view._replace(seat=number, chips=seat.chips - seat.bet if seat else 0)

    def legal(self, number: int) -> tuple[str, ...]:
        seat = self.seats[number]
        if self.round:
            return self.round.view(number).legal
        if seat.bet:
            return ()
        return ("rebuy",) if seat.chips < CHIP else (self.game.opener,)

    def last_step(self, number: int) -> Step | None:
        """A player's latest decision in the round that is showing."""
        if self.last:
            return self.last.decisions.get(number)
        return next((step for step in reversed(self.steps) if step.view.seat == number), None)

    # Coming and going

    def sit(self, holder: Player | Bot) -> int:
        """Take the first free seat from the next round on, or come back to one's own."""
        if isinstance(holder, Player) and (number := self.seating.seat_of(holder.id)) is not None:
            if (seat := self.seats[number]).leaving != Forced.REMOVED:
                seat.leaving, seat.missed = None, 0
            return number
        number = self.seating.free_number(holder)
        self._call_off_unplayed_round()
        self.last = self.last.without(number) if self.last else None
        self.seating.take(number, holder)
        return number

    def leave(self, number: int, why: Forced = Forced.LEFT) -> list[Event]:
        """Give up a seat. A hand in play is still played out, so leaving dodges no loss."""
        self._call_off_unplayed_round()
        if self.round and self.round.view(None).hands_of(number):
            self.seats[number].leaving = why
            return self._play_on()
        self.seating.vacate(number, why)
        return self._take_up_next_rules() + self._deal_if_all_are_in()

    def _call_off_unplayed_round(self) -> None:
        """A lone player's round has not really begun until something is drawn or decided."""
        nothing_drawn = len(self.chance.drawn) == self.chance.round_start
        if nothing_drawn and not self.steps and len(self.seating.players()) == 1:
            self.round = None

    # Playing

    def move(
        self, number: int, action: str, bet: int = 0, phrase: str = "", mark: Mark | None = None
    ) -> list[Event]:
        """Make a player's move, then play on until a player must decide."""
        seat = self.seats[number]
        check_action(self.legal(number), action)
        if action == "deal":
            check_bet(bet, seat.chips)
        seat.moves += 1
        seat.missed = 0
        if action == "rebuy":
            seat.rebuy()
            return [Rebought(seat.player)] if seat.player else []
        if phrase and not self.chance.drawn and len(self.seed.phrases) < MAX_PHRASES:
            self.seed.phrases.append(phrase)
        if self.round:
            return self._play_on(Step(self.round.view(number), action, mark=mark))
        seat.bet = bet if self.game.staked else CHIP
        return self._deal_if_all_are_in()

    def time_out(self) -> list[Event]:
        """Go on without those who keep the table waiting."""
        if self.round and (number := self.round.turn) is not None:
            self.seats[number].miss(self.rounds + 1)
            self.seats[number].moves += 1
            return self._play_on(self._forced_step(self.round.view(number), Forced.TIME))
        for number in self.seating.awaited():
            self.seats[number].miss(self.rounds + 1)
        return self.deal()

    def deal(self) -> list[Event]:
        """Start a round for the bots and for the players who have bet."""
        stakes = []
        for number, seat in self.seats.items():
            bet = self._bot_bet(number, seat.holder) if isinstance(seat.holder, Bot) else seat.bet
            if bet:
                stakes.append(Stake(number, bet, seat.chips))
                seat.bet, seat.last_bet = 0, bet
        if not stakes:
            return []
        self._start(stakes)
        return self._play_on()

    def close(self) -> list[Event]:
        """Stand every hand still in play, return the bets placed, and retire the seed."""
        self._call_off_unplayed_round()
        events = []
        while self.round:
            events += self._play_on(
                self._forced_step(self.round.view(self.round.turn), Forced.TIME)
            )
        for seat in self.seats.values():
            seat.bet = 0
        return events + self._retire_seed() if self.chance.drawn else events

    def _deal_if_all_are_in(self) -> list[Event]:
        all_are_in = not self.round and self.seating.has_bets and not self.seating.awaited()
        return self.deal() if all_are_in else []

    def _bot_bet(self, number: int, bot: Bot) -> int:
        seat = self.seats[number]
        if not self.game.staked:
            return CHIP
        if seat.chips < CHIP:
            seat.rebuy()
        wish = bot.bet(self.view(number)) if bot.chooses_bets else BASE_BET
        return wish if wish <= seat.chips else seat.chips - seat.chips % CHIP

    def _start(self, stakes: list[Stake]) -> Round:
        self._stakes, self.steps, self.last, self.voided = stakes, [], None, False
        self.chance.start_round()
        self.round = self.game.round(self.rules, stakes, self.chance)
        return self.round

    def _play_on(self, step: Step | None = None) -> list[Event]:
        """Take `step` if one is given, and then those of the bots and the leavers after it."""
        current = self.round
        assert current
        while (number := current.turn) is not None:
            step = step or self._stand_in(self.seats[number], current.view(number))
            if not step:
                return []
            self.steps.append(step)
            try:
                current.act(number, step.action)
            except OutOfDraws:
                return self._void()
            step = None
        return self._settle(current.view(None))

    def _stand_in(self, seat: Seat, view: View) -> Step | None:
        if isinstance(seat.holder, Bot):
            return Step(view, seat.holder.choose(view))
        return self._forced_step(view, seat.leaving) if seat.leaving else None

    def _forced_step(self, view: View, why: Forced) -> Step:
        return Step(view, self.game.passive_action(view), why)

    # The end of a round

    def _settle(self, final: View) -> list[Event]:
        players = {}
        for stake in self._stakes:
            seat, net = self.seats[stake.seat], final.net(stake.seat)
            seat.score(net)
            if self.game.staked:
                seat.chips += net
            if seat.player:
                players[stake.seat] = seat.player
        self.rounds += 1
        decisions = {seat: step for seat in players if (step := self.last_step(seat))}
        self.last = LastRound(final, decisions, self.chance.ran_dry)
        ended = RoundEnded(
            number=self.rounds,
            players=players,
            stakes=self._stakes,
            draws=self._draws(),
            steps=self.steps,
            final=final,
            seed=self.seed,
            start=self.chance.round_start,
        )
        return [ended, *self._end_round(retire=self.chance.spent)]

    def _void(self) -> list[Event]:
        """Drop the round in play. No chips have moved yet, so every stake is returned."""
        self.voided = True
        return self._end_round(retire=True)

    def _end_round(self, *, retire: bool) -> list[Event]:
        self.round, self.steps = None, []
        for stake in self._stakes:
            if why := self.seats[stake.seat].leaving:
                final = self.final._replace(seat=stake.seat, seen=()) if self.final else None
                self.seating.vacate(stake.seat, why, final)
        return self._take_up_next_rules() or (self._retire_seed() if retire else [])

    def _draws(self) -> list[str]:
        return self.chance.drawn[self.chance.round_start :]

    # The shoe

    def shuffle(self) -> list[Event]:
        if self.round or self.seating.has_bets:
            raise IllegalMove(_("Finish this round first."))
        return self._retire_seed()

    def change_rules(self, rules: Rules) -> list[Event]:
        """New rules apply, with a new shoe, from the first round on which nobody has bet."""
        self.next_rules = None if rules == self.rules else rules
        return self._take_up_next_rules()

    def _take_up_next_rules(self) -> list[Event]:
        if not self.next_rules or self.round or self.seating.has_bets:
            return []
        self.rules, self.next_rules = self.next_rules, None
        return self._retire_seed()

    def reseed(self, seed: Seed) -> None:
        """Deal the next round from `seed`, with a fresh shoe."""
        self.seed, self.chance = seed, self.game.chance(self.rules, seed)

    def _retire_seed(self) -> list[Event]:
        retired = self.seed
        self.reseed(Seed(self._new_secret()))
        return [SeedRetired(retired)]

    # Over a restart

    def state(self) -> TableState:
        in_play = InPlay(self._stakes, [step.move for step in self.steps], self._draws())
        return TableState(
            rules=self.rules,
            next_rules=self.next_rules,
            secret=self.seed.secret,
            phrases=self.seed.phrases,
            position=self.chance.round_start if self.round else len(self.chance.drawn),
            seating=self.seating,
            rounds=self.rounds,
            voided=self.voided,
            in_play=in_play if self.round else None,
            last=self.last,
        )

    @classmethod
    def restore(cls, game: Game, state: TableState) -> tuple[Self, list[Event]]:
        """The table as it was. A round that no longer plays out the same is void."""
        table = cls(game, state.rules, Seed(state.secret, state.phrases))
        table.next_rules, table.seating = state.next_rules, state.seating
        table.rounds, table.voided, table.last = state.rounds, state.voided, state.last
        table.chance.skip(state.position)
        if state.in_play and not table._replays(state.in_play):
            return table, table._void()
        return table, []

    def _replays(self, in_play: InPlay) -> bool:
        try:
            current = self._start(in_play.stakes)
            self.steps = replay(current, in_play.moves)
        except (IllegalMove, OutOfDraws):
            return False
        return self._draws() == in_play.draws and current.turn is not None

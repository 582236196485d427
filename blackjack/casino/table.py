"""A table: its seats and their chips, the life of its shoe, and its bots' turns."""

from collections.abc import Callable

from blackjack.casino.chips import CHIP, check_bet
from blackjack.casino.errors import IllegalMove, OutOfDraws, TableFull
from blackjack.casino.game import Game
from blackjack.casino.player import BASE_BET, Bot, Player
from blackjack.casino.round import MAX_SEATS, Entry, Record, Round, Step, check_action
from blackjack.casino.rules import Rules
from blackjack.casino.seat import Seat
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.view import DEALER, Hand, View, build

MAX_PHRASES = 32  # For one seed. Seven seats that each give two need only 14.
MAX_GUESTS = 100  # How many players' stacks a table keeps over its life.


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
        self.seed = seed
        self.chance = game.chance(rules, seed)
        self.seats: dict[int, Seat] = {}  # By number, in the order of play.
        self.vacated: dict[str, Seat] = {}  # By player, should they come back.
        self.rounds = 0  # How many have finished.
        self.round: Round | None = None
        self.entries: list[Entry] = []
        self.steps: list[Step] = []  # Of the round in play, or else of the last one.
        self.final: View | None = None  # How the last round ended, until the next is dealt.
        self.voided = False  # The last round could not be finished, and cost nobody anything.
        self.record: Record | None = None  # Left for the caller to keep when a round ends.
        self.retired: Seed | None = None  # Left for the caller to reveal.
        self._new_secret = new_secret
        self._passive = game.passive_action  # Bound once, so that `_play_on` can recognise it.

    # What the table shows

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

    def seat_of(self, player_id: str) -> int | None:
        return next((n for n, player in self.players().items() if player.id == player_id), None)

    def players(self) -> dict[int, Player]:
        """The seats that are not held by bots."""
        return {n: seat.player for n, seat in self.seats.items() if seat.player}

    def awaited(self) -> list[int]:
        """The players whose bets the deal waits for."""
        return [n for n in self.players() if not (self.seats[n].bet or self.seats[n].sitting_out)]

    @property
    def has_bets(self) -> bool:
        return any(seat.bet for seat in self.seats.values())

    # Coming and going

    def sit(self, holder: Player | Bot) -> int:
        """Take the first free seat from the next round on, or come back to one's own."""
        if isinstance(holder, Player) and (number := self.seat_of(holder.id)) is not None:
            self.seats[number].leaving, self.seats[number].missed = False, 0
            return number
        number = next((n for n in range(MAX_SEATS) if n not in self.seats), None)
        if number is None:
            raise TableFull(f"All {MAX_SEATS} seats are taken.")
        seat = self.vacated.pop(holder.id, None) if isinstance(holder, Player) else None
        if not seat and len(self.vacated) >= MAX_GUESTS:
            raise TableFull(f"This table has had its {MAX_GUESTS} guests. Open a new one.")
        self._call_off_unplayed_round()
        self._clear_place(number)
        self.seats = dict(sorted({**self.seats, number: seat or Seat(holder)}.items()))
        return number

    def leave(self, number: int) -> None:
        """Give up a seat. A hand in play is still played out, so leaving dodges no loss."""
        self._call_off_unplayed_round()
        self.seats[number].leaving = True
        if self.round and self.round.view(None).hands_of(number):
            self._play_on()
        else:
            self._vacate(number)
            self._deal_if_all_are_in()

    def _vacate(self, number: int) -> None:
        seat = self.seats.pop(number)
        seat.leaving, seat.bet, seat.missed = False, 0, 0
        if seat.player and seat.moves:
            self.vacated[seat.player.id] = seat

    def _clear_place(self, number: int) -> None:
        """Whoever sits down must not be shown the last holder's hand and result as their own."""
        if self.final:
            hands = tuple(hand for hand in self.final.hands if hand.seat != number)
            side_bets = tuple(bet for bet in self.final.side_bets if bet.seat != number)
            self.final = self.final._replace(hands=hands, side_bets=side_bets) if hands else None
            self.steps = [step for step in self.steps if step.view.seat != number]

    def _call_off_unplayed_round(self) -> None:
        """A lone player's round has not really begun until something is drawn or decided."""
        nothing_drawn = len(self.chance.drawn) == self.chance.round_start
        if nothing_drawn and not self.steps and len(self.players()) == 1:
            self.round = None

    # Playing

    def move(self, number: int, action: str, bet: int = 0, phrase: str = "") -> None:
        """Make a player's move, then play on until a player must decide."""
        seat = self.seats[number]
        check_action(self.legal(number), action)
        if action == "deal":
            check_bet(bet, seat.chips)
        seat.moves += 1
        seat.missed = 0
        if action == "rebuy":
            seat.rebuy()
            return
        if phrase and not self.chance.drawn and len(self.seed.phrases) < MAX_PHRASES:
            self.seed.phrases.append(phrase)
        if self.round:
            self._play_on(lambda _: action)
        else:
            seat.bet = bet if self.game.staked else CHIP
            self._deal_if_all_are_in()

    def time_out(self) -> None:
        """Go on without those who keep the table waiting."""
        if self.round and (number := self.round.turn) is not None:
            self.seats[number].miss(self.rounds + 1)
            self.seats[number].moves += 1
            self._play_on(self._passive)
        else:
            for number in self.awaited():
                self.seats[number].miss(self.rounds + 1)
            self.deal()

    def deal(self) -> None:
        """Start a round for the bots and for the players who have bet."""
        entries = []
        for number, seat in self.seats.items():
            bet = self._bot_bet(number, seat.holder) if isinstance(seat.holder, Bot) else seat.bet
            if bet:
                entries.append(build(Entry, (number, bet, seat.chips)))
                seat.bet, seat.last_bet = 0, bet
        if entries:
            self.start(entries)
            self._play_on()

    def start(self, entries: list[Entry]) -> None:
        self.entries, self.steps, self.final, self.voided = entries, [], None, False
        self.chance.start_round()
        self.round = self.game.round(self.rules, entries, self.chance)

    def void(self) -> None:
        """Drop the round in play. No chips have moved yet, so every stake is returned."""
        self.steps, self.voided = [], True
        self._end_round()
        self._retire_seed()

    def close(self) -> None:
        """Stand every hand still in play, return the bets placed, and retire the seed."""
        self._call_off_unplayed_round()
        while self.round:
            self._play_on(self._passive)
        for seat in self.seats.values():
            seat.bet = 0
        if self.chance.drawn:
            self._retire_seed()

    def _deal_if_all_are_in(self) -> None:
        if not self.round and self.has_bets and not self.awaited():
            self.deal()

    def _bot_bet(self, number: int, bot: Bot) -> int:
        seat = self.seats[number]
        if not self.game.staked:
            return CHIP
        if seat.chips < CHIP:
            seat.rebuy()
        wish = bot.bet(self.view(number)) if bot.chooses_bets else BASE_BET
        return wish if wish <= seat.chips else seat.chips - seat.chips % CHIP

    def _play_on(self, choose: Callable[[View], str] | None = None) -> None:
        """Let `choose` make the next decision, and bots and leavers the ones after it."""
        current = self.round
        assert current
        while (number := current.turn) is not None:
            if not (choose := choose or self._stand_in(self.seats[number])):
                return
            view = current.view(number)
            action, forced, choose = choose(view), choose is self._passive, None
            self.steps.append(build(Step, (view, action, forced)))
            try:
                current.act(number, action)
            except OutOfDraws:
                self.void()
                return
        self._settle(current.view(None))

    def _stand_in(self, seat: Seat) -> Callable[[View], str] | None:
        if isinstance(seat.holder, Bot):
            return seat.holder.choose
        return self._passive if seat.leaving else None

    def _settle(self, final: View) -> None:
        for entry in self.entries:
            seat, net = self.seats[entry.seat], final.net(entry.seat)
            seat.score(net)
            if self.game.staked:
                seat.chips += net
        self.rounds += 1
        self.final = final
        start = self.chance.round_start
        draws = self.chance.drawn[start:]
        facts = (self.rounds, self.entries, draws, self.steps, final, self.seed, start)
        self.record = build(Record, facts)
        self._end_round()
        if self.chance.spent:
            self._retire_seed()

    def _end_round(self) -> None:
        self.round = None
        for entry in self.entries:
            if self.seats[entry.seat].leaving:
                self._vacate(entry.seat)

    # The shoe

    def shuffle(self, rules: Rules | None = None) -> None:
        """Retire the shoe for a new one, under new rules if they are given."""
        if self.round or self.has_bets:
            raise IllegalMove("Finish this round first.")
        self.rules = rules or self.rules
        self._retire_seed()

    def _retire_seed(self) -> None:
        self.retired, self.seed = self.seed, Seed(self._new_secret())
        self.chance = self.game.chance(self.rules, self.seed)

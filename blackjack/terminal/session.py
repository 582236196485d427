"""One sitting at the player's own table: show it, ask, move, and again."""

import secrets
from collections.abc import Mapping

from blackjack import wording
from blackjack.casino.errors import BadInput, IllegalMove, StaleTurn
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.house import House
from blackjack.house.codes import solo_code
from blackjack.house.names import clean_phrase
from blackjack.language import N_, _
from blackjack.terminal import coaching, felt
from blackjack.terminal.questions import Reply, question, understand
from blackjack.terminal.screen import Screen

_HELP = N_("""\
Answer with a word, its first letters or its key. You can also type:
  ? or hint    what the coach would do
  phrase TEXT  your own phrase for the seed, before its first draw
  shuffle      between rounds: retire the seed, which reveals it in your history
  link         a private link to your history and review in the browser
  q or quit    leave; a round in play waits for you""")

_FAIRNESS = N_(
    "The draws come from a secret seed and your phrase. The commitment binds the house to its "
    "seed, so `blackjack verify` can check your history later. The phrase is random unless you "
    "type phrase and your own."
)


class _Leaving(Exception):
    """The player has had enough."""


class Session:
    def __init__(
        self, house: House, player: Player, game: Game, changes: Mapping[str, str], coach: str
    ) -> None:
        self._house = house
        self._player = player
        self._game = game
        self._changes = changes  # To the table's rules, until they are made.
        self._coach = coach
        self._screen = Screen()
        self._code = solo_code(player, game.name)
        self._scene = house.tables.look(self._code, player)
        self._announced = ""  # The commitment that was shown last.
        self._phrase = ""  # What goes with it.
        self._asked = False
        self._hinted = ""  # The turn on which a hint was last given.

    def play(self) -> None:
        try:
            self._change_rules()
            self._greet()
            while True:
                self._take_turn()
        except (EOFError, KeyboardInterrupt):
            self._screen.line()
        except _Leaving:
            pass
        self._screen.say(_("Your round waits for you. Goodbye.") if self._begun else _("Goodbye."))

    @property
    def _begun(self) -> bool:
        return bool(self._scene.acting) and not self._scene.shuffled

    def _take_turn(self) -> None:
        try:
            if self._change_rules():
                self._screen.heading(_("New rules"), self._game.words.rules(self._scene.view.rules))
            self._announce_seed()
            # Whoever starts a game without stakes wants to play, and is not asked.
            if not self._asked and not self._game.staked and not self._scene.acting:
                self._move(Reply(self._game.opener))
            self._asked = True
            self._obey(self._screen.ask(question(self._scene)))
        except (BadInput, IllegalMove, StaleTurn) as refusal:
            self._screen.say(str(refusal), style="yellow")
            self._catch_up()

    def _obey(self, answer: str) -> None:
        match answer.casefold().split():
            case ["q" | "quit" | "avsluta" | "avslutt"]:
                raise _Leaving
            case ["help"]:
                self._screen.say(_(_HELP))
            case ["?" | "hint"]:
                self._hint()
            case ["link"]:
                self._link()
            case ["shuffle"]:
                self._scene = self._house.tables.shuffle(self._code, self._player)
            case ["phrase", *_words]:
                self._choose_phrase(answer.partition(" ")[2])
            case _:
                if not (move := understand(self._scene, answer)):
                    raise _Leaving
                self._move(move)

    def _move(self, move: Reply) -> None:
        before = self._scene
        phrase = "" if before.phrases[-1:] == (self._phrase,) else self._phrase
        self._scene = self._house.tables.move(
            self._code,
            self._player,
            move.action,
            before.turn,
            move.bet,
            phrase,
            counting=self._coach == "counting",
            hinted=self._hinted == before.turn,
        )
        if move.action == "rebuy":
            self._screen.say(felt.standing(self._scene))
            return
        if before.acting and self._coach != "off" and (verdict := self._scene.verdict):
            self._screen.say(*coaching.verdict(self._game, verdict))
        self._show_table()

    def _catch_up(self) -> None:
        """Another terminal or a browser may have played at this table meanwhile."""
        shown, self._scene = self._scene, self._house.tables.look(self._code, self._player)
        if self._scene.turn != shown.turn:
            self._show_table()

    # The table

    def _greet(self) -> None:
        scene, screen = self._scene, self._screen
        screen.heading(
            f"{self._game.title} · {self._player.name}", self._game.words.rules(scene.view.rules)
        )
        screen.say(_("Type ? for a hint, help for more, or q to leave."), style="dim")
        screen.say("", felt.standing(scene))
        if scene.voided:
            screen.say(_(wording.VOID), style="yellow")
        if not scene.acting:
            self._show_count()
            return
        if self._begun:
            screen.say(_("Your round was waiting for you."))
        if scene.view.rules.changed(self._changes) != scene.view.rules:
            screen.say(_("The new rules apply once this round is over."), style="yellow")
        self._show_table()

    def _show_table(self) -> None:
        scene, screen = self._scene, self._screen
        screen.line()
        if scene.view.hands:
            screen.say(felt.hands(scene, colour=screen.has_colour), "")
        if scene.voided:
            screen.say(_(wording.VOID), style="yellow")
        if scene.finished:
            screen.say(felt.result(scene))
        if not scene.acting:
            screen.say(felt.standing(scene))
        self._show_count()

    def _change_rules(self) -> bool:
        """Between rounds, make the changes that were asked for. True if that changed anything."""
        if self._scene.acting:
            return False
        old: Rules = self._scene.view.rules
        if (new := old.changed(self._changes)) != old:
            self._house.my_table.choose(self._player, new, self._game)
            self._scene = self._house.tables.look(self._code, self._player)
        self._changes = {}
        return new != old

    # Fairness

    def _announce_seed(self) -> None:
        scene = self._scene
        if not scene.shuffled or scene.commitment == self._announced:
            return
        if not self._announced:
            self._screen.say(_(_FAIRNESS), style="dim")
        self._announced, self._phrase = scene.commitment, secrets.token_hex(8)
        if scene.lasts:
            self._screen.say(_("The shoe is shuffled."), style="cyan")
        self._screen.say(
            _("Commitment %(hash)s, phrase %(phrase)s", hash=scene.commitment, phrase=self._phrase),
            style="dim",
        )

    def _choose_phrase(self, typed: str) -> None:
        if not self._scene.shuffled:
            raise IllegalMove(
                _("It is too late for this seed. A phrase goes in before its first draw.")
            )
        if not (phrase := clean_phrase(typed)):
            raise BadInput(_("Type your phrase after the word, such as: phrase lucky seven"))
        self._phrase = phrase
        self._screen.say(_("Your phrase is now: %(phrase)s", phrase=phrase), style="dim")

    def _link(self) -> None:
        token = self._house.players.issue_token(self._player)
        self._screen.say(
            _("Add this to the address that `blackjack serve` prints:"),
            f"  /recover/{token}",
            _("Whoever has it can play as you. Any earlier link has stopped working."),
        )

    # The coach

    def _hint(self) -> None:
        game, view = self._game, self._scene.view
        if not game.odds:
            raise BadInput(_("%(game)s has no coach.", game=game.title))
        if not self._scene.acting:
            raise BadInput(_("The coach gives hints while a hand is in play."))
        advice = game.odds.advise(view, counting=self._coach == "counting")
        self._hinted = self._scene.turn
        self._screen.say(*coaching.hint(game, advice))

    def _show_count(self) -> None:
        odds = self._game.odds
        if odds and self._coach == "counting" and (count := odds.count(self._scene.view)):
            self._screen.say(coaching.count(count), style="cyan")

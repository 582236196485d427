"""Guards `blackjack play`: what it shows, what it stores, and how it is left and resumed."""

import io
import re

import pytest

from blackjack import wording
from blackjack.casino.chips import CHIP
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.dice21 import DICE21
from blackjack.records.verify import check
from tests.terminal.rig import rigged, spades
from tests.toy import TOY

DICE = rigged(DICE21, "6 6 6 6 6 5")  # 18 against 17.
WIN = rigged(BLACKJACK, spades("K 9 Q 8"))  # 20 against 17.
LOSS = rigged(BLACKJACK, spades("K 9 6 8"))  # 16 against 17.


def test_every_roll_the_winner_and_the_standing_are_shown(terminal):
    # The least that a player needs to follow a round.
    shown = terminal.play(DICE, "r/r/r/s/n", "--coach", "off")
    assert re.findall(r"▸ You +(.*\]) +(\d+)", shown) == [
        ("[6]", "6"),
        ("[6] [6]", "12"),
        ("[6] [6] [6]", "18"),
    ]
    assert "Dealer  [6] [6] [5]  17" in shown
    assert "You win. Your 18 beats the dealer's 17.\nStanding: you 1, dealer 0, draws 0." in shown
    assert shown.endswith("Play again? (y)es or (n)o: n\nGoodbye.\n")


def test_a_game_that_the_terminal_has_never_heard_of_is_played(terminal):
    # A third game must need no change here, even one without a coach.
    shown = terminal.play(rigged(TOY, "H H T H"), "?/t/TOSS/k/n")
    assert "Coin Toss has no coach." in shown
    assert "You win. Your 2 beats the dealer's 1." in shown


def test_a_later_start_deals_without_asking_and_keeps_the_standing(terminal):
    # The same piped answers must work the second time too.
    terminal.play(DICE, "r/r/r/s/n")
    assert "you 2, dealer 0" in terminal.play(DICE, "r/r/r/s/n")


@pytest.mark.parametrize("leave", ["/q", "/ QUIT ", ""])
def test_a_round_that_is_left_resumes_and_hides_the_hole_card(terminal, leave):
    # Leaving dodges no loss, and tells nothing.
    left = terminal.play(LOSS, f"10{leave}")
    assert left.endswith("Your round waits for you. Goodbye.\n")
    assert "Dealer  [9♠] [▒▒]  9" in left
    assert "8♠" not in left
    assert "dealer 1, draws 0. Chips: 990." in terminal.play(LOSS, "s")


def test_each_name_has_its_own_table(terminal):
    # Two people share one computer; case does not make a third.
    terminal.play(WIN, "10/s", "--name", "Ada")
    assert "Chips: 1,010." in terminal.play(WIN, "q", "--name", " ada ")
    assert "Chips: 1,000." in terminal.play(WIN, "q", "--name", "Bo")


def test_a_player_who_is_broke_can_rebuy(terminal):
    # Or the table would be lost to them for good.
    assert "Chips: 1,000. Rebuys: 1." in terminal.play(LOSS, "1000/s/10/y")


def test_split_hands_are_played_in_turn_with_insurance_beside_the_first(terminal):
    # The player must see which hand a question is about, and all that is at stake.
    game = rigged(BLACKJACK, spades("8 A 8 7 3 T 9"))
    shown = terminal.play(game, "10/i/p/d/s", "--rule", "insurance=yes")
    assert "(i)nsure or decline (x)?" in shown
    assert "bet 20, insurance 5\n▸ You     [8♠] [9♠]        17  bet 10\n" in shown
    assert "Insurance loses 5." in shown


def test_new_rules_wait_for_the_round_in_play(terminal):
    # A hand is finished under the rules that it was dealt under.
    terminal.play(WIN, "10")
    shown = terminal.play(WIN, "s/10/s", "--rule", "decks=2")
    assert shown.index("apply once this round") < shown.index("You win") < shown.index("2 decks")
    assert [past["rules"]["decks"] for past in terminal.history(WIN)] == [6, 2]


def test_rules_changed_in_the_terminal_are_the_players_one_table(terminal):
    terminal.play(BLACKJACK, "q", "--rule", "decks=2")
    with terminal.table(BLACKJACK) as (house, _, player):
        assert house.school.syllabuses.rules(player) == house.my_table.felt(player, BLACKJACK)
        assert house.my_table.rules(player, BLACKJACK).decks == 2


def test_a_table_keeps_its_rules_and_the_same_rules_keep_the_shoe(terminal):
    # Starting with the same command each day must not reshuffle.
    assert "The shoe is shuffled." in terminal.play(BLACKJACK, "1/s", "--rule", "decks=2")
    commitment = terminal.scene(BLACKJACK).commitment
    assert "shuffled" not in terminal.play(BLACKJACK, "q", "--rule", "decks=2")
    assert "2 decks" in terminal.play(BLACKJACK, "q")
    assert terminal.scene(BLACKJACK).commitment == commitment


def test_a_void_round_is_announced_and_costs_nothing(terminal):
    # Cards that vanish without a word look like cheating.
    shown = terminal.play(LOSS, "10/h")
    assert f"{wording.VOID}\nStanding: you 0, dealer 0, draws 0. Chips: 1,000." in shown


def test_the_commitment_and_phrase_shown_are_those_of_the_round(terminal):
    # They are the player's only proof that the house did not choose the rolls.
    shown = terminal.play(DICE21, "s/y/s/n")
    promised = re.findall(r"Commitment (\w+), phrase (\w+)\n", shown)
    history = terminal.history(DICE21)
    assert [(past["proof"]["commitment"], *past["proof"]["phrases"]) for past in history] == [
        *promised[:2]
    ]
    assert promised[0][1] != promised[1][1]
    assert shown.index("Commitment") < shown.index("(r)oll")


def test_the_commitment_is_explained_once_in_a_sitting(terminal):
    # Unexplained it is a riddle, and explained every round it is noise.
    before, *after = terminal.play(DICE21, "s/y/s/n").split("Commitment ")
    assert "binds the house" in before
    assert ["binds the house" in part for part in after] == [False] * 3


def test_a_typed_phrase_decides_the_shoe_and_shuffle_reveals_the_seed(terminal):
    # Without a shuffle, a short sitting could not be verified.
    shown = terminal.play(BLACKJACK, "phrase/PHRASE  Lucky 7/1/phrase late/s/shuffle")
    assert "Type your phrase after the word" in shown
    assert "It is too late for this seed." in shown
    assert shown.count("The shoe is shuffled.") == 2
    [past] = terminal.history(BLACKJACK)
    assert past["proof"]["phrases"] == ["Lucky 7"]
    assert check(past)


def test_a_shuffle_cannot_end_a_round(terminal):
    # It would dodge a loss.
    assert "Finish this round first." in terminal.play(LOSS, "10/shuffle")
    assert terminal.scene(LOSS).view.hand.total == 16


def test_a_link_stands_for_this_player(terminal):
    # It is a terminal player's only way to their history and review.
    [token] = re.findall(r"/recover/(\S+)", terminal.play(WIN, "10/link"))
    with terminal.table(WIN) as (house, _, player):
        assert house.players.by_token(token, machine=False) == player


def test_house_bots_at_the_table_are_shown(terminal):
    # Their cards leave the shoe, so the player must see them.
    game = rigged(BLACKJACK, spades("K J 9 Q 7 8"))
    with terminal.table(game) as (house, code, player):
        house.tables.add_bot(code, player, "cautious", 1)
    assert "Cautious bot  [J♠] [7♠]  17  bet 10  Draw" in terminal.play(game, "10/s")


def test_a_stale_answer_changes_nothing_and_shows_the_present(terminal):
    # A hit meant for one hand must not land on the next.
    class PlayedElsewhere(io.BytesIO):
        def readline(self, limit):
            if not self.tell():
                with terminal.table(WIN) as (house, code, player):
                    for action in ("stand", "deal"):
                        turn = house.tables.look(code, player).turn
                        house.tables.move(code, player, action, turn, 25 * CHIP)
            return super().readline(limit)

    terminal.play(WIN, "10")
    shown = terminal.play(WIN, PlayedElsewhere(b"h\n"))
    assert "[K♠] [Q♠]  20  bet 25" in shown.partition("The table had moved on.")[2]
    assert terminal.scene(WIN).view.hand.total == 20

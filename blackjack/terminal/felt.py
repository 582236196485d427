"""The table as lines of text: the hands, and how the round ended."""

from rich.text import Text

from blackjack import wording
from blackjack.casino.chips import format_chips
from blackjack.casino.game import Game
from blackjack.casino.view import DEALER, HIDDEN, Hand, winner
from blackjack.house.scene import Scene
from blackjack.language import _, figure

_RESULT_STYLES = {"player": "green", "dealer": "red", "draw": "yellow"}


def hands(scene: Scene, *, colour: bool) -> Text:
    """A line for each hand, the dealer's first if it has anything to show."""
    view = scene.view
    shown = [view.dealer, *view.hands] if view.dealer.draws else view.hands
    names = [_name(scene, hand.seat) for hand in shown]
    draws = [Text(" ").join(_draw(scene.game, d, colour) for d in hand.draws) for hand in shown]
    name_width, draws_width = max(map(len, [_("Dealer"), *names])), max(map(len, draws))
    # In colour each draw is a white tile, and tiles on adjacent lines would run together.
    return Text("\n\n" if colour else "\n").join(
        Text.assemble(
            ("▸ ", "cyan") if scene.acting and hand is view.hand else "  ",
            (name.ljust(name_width + 2), "bold" if hand.seat == view.seat else ""),
            drawn,
            " " * (draws_width - len(drawn) + 2),
            (wording.total(hand.total, hand.soft and not hand.outcome), "bold"),
            _remarks(scene, hand),
        )
        for hand, name, drawn in zip(shown, names, draws, strict=True)
    )


def result(scene: Scene) -> Text:
    view = scene.view
    style = f"bold {_RESULT_STYLES[winner(view.net(view.seat))]}"
    return Text.assemble(
        (f"{wording.headline(scene.game, view)}.", style), " ", wording.why(scene.game, view)
    )


def standing(scene: Scene) -> str:
    seat = scene.mine
    assert seat
    counts = {name: figure(getattr(seat, name)) for name in ("wins", "losses", "draws")}
    sentences = [_("Standing: you %(wins)s, dealer %(losses)s, draws %(draws)s.", **counts)]
    if scene.game.staked:
        sentences.append(_("Chips: %(chips)s.", chips=format_chips(seat.chips)))
    if seat.rebuys:
        sentences.append(_("Rebuys: %(rebuys)s.", rebuys=figure(seat.rebuys)))
    return " ".join(sentences)


def _name(scene: Scene, seat: int) -> str:
    if seat == DEALER:
        return _("Dealer")
    if seat == scene.view.seat:
        return _("You")
    # A bot may have been sent away since the round ended.
    return _("%(name)s bot", name=scene.places[seat].name) if seat in scene.places else _("Bot")


def _draw(game: Game, draw: str, colour: bool) -> Text:
    face = "▒▒" if draw == HIDDEN else game.draw_text(draw)
    if not colour:
        return Text(f"[{face}]")
    if draw == HIDDEN:
        return Text(f"▒{face}▒", "grey100 on dark_red")
    return Text(f" {face} ", f"{'red3' if face.endswith(('♥', '♦')) else 'grey0'} on grey100")


def _remarks(scene: Scene, hand: Hand) -> Text:
    remarks = Text()
    if scene.game.staked and hand.stake:
        remarks.append("  " + _("bet %(chips)s", chips=format_chips(hand.stake)), "dim")
    for bet in scene.view.side_bets:
        if hand is scene.view.hands_of(bet.seat)[0]:
            remarks.append(
                f", {scene.game.words.kind(bet.name).lower()} {format_chips(bet.stake)}", "dim"
            )
    if hand.outcome:
        style = "" if hand.seat == DEALER else _RESULT_STYLES[winner(hand.net)]
        remarks.append(f"  {wording.outcome(hand.outcome)}", style)
    return remarks

"""What the API takes and gives. Requests are read, and the OpenAPI document made, from these."""

from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta

from blackjack.casino.view import Outcome


def doc(description: str, **schema: Any) -> Meta:
    """A field's description, and any schema that the house checks by itself."""
    return Meta(description=description, extra_json_schema=schema or None)


GameName = Annotated[str, Meta(examples=["dice21", "blackjack"])]
Rules = Annotated[
    dict[str, Any],
    doc(
        "Table rules by key. A request gives those that differ from the house rules. "
        "Dice 21 has none.",
        additionalProperties={"type": ["string", "number", "boolean", "null"]},
        examples=[{"decks": 2, "surrender": True}],
    ),
]


class NewPlayer(TypedDict):
    name: Annotated[str, doc("1 to 30 characters, none of them a control character.")]


class Token(TypedDict):
    """The player's token. It is not shown again."""

    token: str


class NewTable(TypedDict):
    game: GameName
    rules: NotRequired[Rules]


class Move(TypedDict):
    action: Annotated[str, doc("One of the table's `legal`.")]
    turn: Annotated[str, doc("The table's `turn`.")]
    bet: NotRequired[
        Annotated[Any, doc("Needed with `deal`, except in a match.", type="integer", minimum=1)]
    ]
    phrase: NotRequired[
        Annotated[str, doc("Up to 64 characters. Mixed into the seed, if nothing is drawn yet.")]
    ]


class Hand(TypedDict):
    seat: Annotated[int, doc("-1 for the dealer.")]
    stake: float
    draws: Annotated[
        list[str], doc("Cards such as `KS` and `TH`, or rolls such as `4`. Face down is `??`.")
    ]
    places: Annotated[list[int], doc("For each draw, how many came before it in the round.")]
    total: Annotated[int, doc("Of the draws that are showing.")]
    soft: bool
    outcome: Outcome | None
    net: float


class SideBet(TypedDict):
    seat: int
    name: Annotated[str, Meta(examples=["insurance"])]
    stake: float
    net: Annotated[float, doc("0 until it is decided.")]


class View(TypedDict):
    """The round in play, or else how the last one ended."""

    seat: int | None
    dealer: Hand
    hands: Annotated[list[Hand], doc("Every seat's, in the order of play.")]
    active: Annotated[int | None, doc("The index in `hands` of the hand in play.")]
    legal: Annotated[list[str], doc("The caller's choices for that hand.")]
    chips: float
    seen: Annotated[str, doc("Every card shown since the shuffle, with spaces between.")]
    side_bets: list[SideBet]


class Seat(TypedDict):
    seat: Annotated[int, Meta(ge=0, le=6)]
    name: str
    kind: Annotated[
        str,
        doc(
            "A machine plays through this API; a bot is the house's.",
            enum=["person", "machine", "bot"],
        ),
    ]
    host: bool
    chips: Annotated[float, doc("Beside its stakes.")]
    bet: Annotated[float, doc("For the coming round. In Dice 21 it is 1 once the seat is ready.")]
    last_bet: float
    rebuys: int
    wins: int
    losses: int
    draws: int
    sitting_out: Annotated[bool, doc("It missed two rounds, and is not waited for until it moves.")]
    leaving: Annotated[bool, doc("It is vacated when this round ends.")]


class Table(TypedDict):
    """The table as the caller sees it."""

    code: str
    url: Annotated[str, doc("The invitation link. A table in a match answers only its owner.")]
    game: GameName
    rules: Rules
    closed: Annotated[bool, doc("It stood idle, or its match is over. It takes no more moves.")]
    rounds: Annotated[int, doc("How many have finished here.")]
    seat: Annotated[int | None, doc("The caller's, or null for a watcher.")]
    legal: Annotated[
        list[str],
        doc("What the caller may do now: the game's actions, `deal`, `again` or `rebuy`."),
    ]
    turn: Annotated[str, doc("Opaque. The caller's next move spends it.")]
    chips: Annotated[float, doc("The caller's, beside its stakes. 0 in Dice 21.")]
    seconds_left: Annotated[float | None, doc("On the clock, if one is running.")]
    commitment: Annotated[str, doc("SHA-256 of the secret seed in use.")]
    result: Annotated[
        str | None,
        doc(
            "Who won the caller's last round, until the next.",
            enum=["player", "dealer", "draw", None],
        ),
    ]
    seats: list[Seat]
    view: View


class Error(TypedDict):
    error: Annotated[str, doc("A stable code.")]
    message: Annotated[str, doc("For people. Its wording may change.", minLength=1)]

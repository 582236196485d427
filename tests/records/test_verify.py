"""Guards verification: honest history passes, and each way to rig or rewrite it is named."""

import io

import pytest

from blackjack.casino.errors import Refusal
from blackjack.casino.round import Stake
from blackjack.casino.seed import Seed
from blackjack.casino.view import winner
from blackjack.games import GAMES
from blackjack.records.facts import result_of
from blackjack.records.verify import Wrong, check, verify
from tests.records.exports import ALL_GAMES, as_file, export

SHOE = export("blackjack", 6)  # All from one seed.
DICE = export("dice21", 3, table_id="dice")
BLACKJACK = GAMES["blackjack"]


def with_proof(line, **changes):
    return line | {"proof": line["proof"] | changes}


def withheld(line):
    return with_proof(line, seed=None)


def with_another_suit(line):
    """A change of the first card that leaves the result as it is."""
    rank, suit, *rest = line["draws"]
    return line | {"draws": "".join([rank, "H" if suit == "S" else "S", *rest])}


def dealt_again(line, **changes):
    """A round that is sound by itself, but drawn from wherever the house pleased."""
    line = with_proof(line, **changes)
    proof, game = line["proof"], GAMES[line["game"]]
    seed, rules = Seed(proof["seed"], proof["phrases"]), game.rules.changed(line["rules"])
    chance = game.chance(rules, seed)
    chance.skip(proof["start"])
    played, actions = game.round(rules, [Stake(0, 500, 100_000)], chance), []
    while played.turn is not None:
        actions.append(game.passive[0])
        played.act(0, actions[-1])
    final = played.view(None)
    return with_proof(line, commitment=seed.commitment) | {
        "draws": " ".join(chance.drawn[proof["start"] :]),
        "actions": actions,
        "result": winner(final.net(0)),
        **result_of(game, final, 0),
    }


def verified(lines):
    return verify(as_file(lines), ALL_GAMES)


@pytest.mark.parametrize("bots", [0, 6])
@pytest.mark.parametrize("game", ALL_GAMES)
def test_honest_rounds_are_all_checked(game, bots):
    # A false alarm would accuse an honest house.
    lines = export(game, 60, bots=bots)
    assert all(check(line, ALL_GAMES) for line in lines)
    assert verified(lines) == (60, 0)


@pytest.mark.parametrize("penetration", [0, 0.9])
def test_honest_rounds_are_checked_at_the_ends_of_the_shoe(penetration):
    # At 0.9, seven seats often run one deck dry, and the discards are shuffled in.
    lines = export("blackjack", 30, bots=6, decks=1, penetration=penetration, insurance=True)
    assert verified(lines) == (30, 0)
    ran_dry = any(line["proof"]["start"] + len(line["draws"].split()) > 52 for line in lines)
    assert ran_dry == bool(penetration)


def test_rounds_from_the_shoe_in_play_are_counted_as_waiting():
    # Its seed would give away the cards to come.
    lines = export("blackjack", 20, decks=1, close=False)
    waiting = sum(line["proof"]["seed"] is None for line in lines)
    assert 0 < waiting < 20
    assert check(lines[-1]) is False
    assert verified(lines) == (20 - waiting, waiting)


def test_tables_may_alternate_and_rounds_may_be_missing():
    # People switch games, sit rounds out at a shared table, and send excerpts.
    mixed = [SHOE[1], DICE[0], SHOE[2], DICE[2], SHOE[5]]
    assert verified(line | {"round": 3 * n} for n, line in enumerate(mixed, 1)) == (5, 0)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (with_another_suit(SHOE[1]), "Draw 1 is .*, but the seed and phrases give"),
        (with_proof(SHOE[1], seed="other"), "seed does not match the commitment"),
        (with_proof(SHOE[1], commitment="0" * 64), "seed does not match the commitment"),
        (with_proof(SHOE[1], phrases=[]), "seed and phrases give"),
        (with_proof(SHOE[1], phrases=["\ud800"]), "valid Unicode"),
        (with_proof(SHOE[1], start=0), "seed and phrases give"),
        (with_proof(SHOE[1], start=-1), '"start" must be 0 or more'),
        (with_proof(SHOE[1], start=10**18), "when its seed was spent"),
        (dealt_again(SHOE[1], start=234), "when its seed was spent"),
        (dealt_again(SHOE[0], start=1), "first round, but starts after draw 1"),
        (dealt_again(DICE[1], start=1), "when its seed was spent"),
        (SHOE[1] | {"format": 2}, "in format 2"),
        (SHOE[1] | {"proof": None}, '"proof" must be an object'),
        ({"game": "dice21"}, "not a round from an exported history"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_draws_that_do_not_follow_from_the_commitment_are_wrong(line, reason):
    # Each is a way for the house to have dealt other cards than it was bound to.
    with pytest.raises(Wrong, match=reason):
        check(line)


@pytest.mark.parametrize("shown", [dict, withheld])
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"net": 6}, '"net" is 6, but the rules give'),
        ({"bet": 6}, '"net" is'),
        ({"totals": [3]}, '"totals" is'),
        ({"dealer": 3}, '"dealer" is'),
        ({"outcomes": ["push"]}, '"outcomes" is'),
        ({"result": "draw"}, '"result" is'),
        ({"actions": []}, "actions end before the round does"),
        ({"actions": ["stand", "stand"]}, "round is over"),
    ],
    ids=str,
)
def test_a_result_against_the_rules_is_wrong_with_or_without_the_seed(change, reason, shown):
    # A short payout need not wait for the shoe to end.
    with pytest.raises(Wrong, match=reason):
        check(shown(dealt_again(SHOE[0]) | change))


def test_a_draw_that_the_round_did_not_use_is_wrong():
    # Otherwise the house could burn a card it disliked by adding it to the round before.
    burnt = SHOE[0] | {"draws": f"{SHOE[0]['draws']} {SHOE[1]['draws'][:2]}"}
    with pytest.raises(Wrong, match="but the round takes"):
        check(burnt)


def test_the_first_wrong_round_is_named_with_its_line():
    # In an excerpt the two numbers differ.
    lines = [SHOE[2], SHOE[3] | {"net": 99}, SHOE[4] | {"net": 99}]
    with pytest.raises(Wrong, match=r'^Round 4 \(line 2\): "net" is 99'):
        verified(lines)


END = SHOE[2]["proof"]["start"]


@pytest.mark.parametrize(
    ("later", "reason"),
    [
        (dealt_again(SHOE[2], start=END + 2), "passes over draws"),
        (dealt_again(SHOE[2], start=END - 1), "already taken"),
        (dealt_again(SHOE[5], start=END - 1), "already taken"),
        (dealt_again(SHOE[2], phrases=["the house's"]), "other phrases"),
        (dealt_again(SHOE[2] | {"rules": {"decks": 8}}), "other rules"),
        (dealt_again(SHOE[2], seed="new", start=3), "new seed, but starts after draw 3"),
        (SHOE[2] | {"table": "another"}, "used before"),
        (SHOE[1], "listed once"),
        (SHOE[0], "oldest first"),
        (SHOE[1] | {"round": 3}, "repeats"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_round_must_follow_on_from_the_one_before(later, reason):
    # Each of these is sound by itself, yet lets the house pick its cards.
    assert check(later)
    with pytest.raises(Wrong, match=rf"\(line 2\): .*{reason}"):
        verified([SHOE[1], later])


def test_a_retired_shoe_cannot_come_back():
    # With two shoes at hand, the house would deal from the one that suits it.
    other = dealt_again(SHOE[1], seed="new", start=0)
    with pytest.raises(Wrong, match=r"Round 6 .*used before"):
        verified([SHOE[0], other, SHOE[5]])


def test_a_dies_seed_serves_one_round():
    # A second use would repeat rolls that are known by then.
    with pytest.raises(Wrong, match="already taken"):
        verified([DICE[0], DICE[0] | {"round": 2, "table_round": 2}])


@pytest.mark.parametrize("index", [0, 2, 5])
def test_a_seed_revealed_on_any_line_checks_its_whole_shoe(index):
    # Blanking one line's seed must not hide a changed card.
    lines = SHOE.copy()
    lines[index] = withheld(lines[index])
    assert verified(lines) == (6, 0)
    lines[index] = with_another_suit(lines[index])
    with pytest.raises(Wrong, match=rf"^Round {index + 1} .*Draw 1"):
        verified(lines)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (as_file(SHOE).read()[:-40], "^Line 6: It is cut off"),
        (b'\n{"round": 1, "user": "ada"}', "^Line 2: This is not a round from an exported history"),
        (b"round,time_utc,game\r\n", "spreadsheet.*history.jsonl"),
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
    ],
    ids=["cut off", "foreign", "spreadsheet", "empty", "blank"],
)
def test_a_file_that_is_no_whole_export_is_refused(saved, message):
    # "Nothing is wrong" must never be said of a file that was not read.
    with pytest.raises(Refusal, match=message):
        verify(io.BytesIO(saved))


@pytest.mark.parametrize("junk", [None, True, -1, 0.5, "x", [], [{}], {}], ids=repr)
def test_junk_in_any_field_gives_a_verdict_and_no_crash(junk):
    # Files are edited by hand to see whether the check notices.
    line = SHOE[1]
    edits = {key: line | {key: junk} for key in line}
    edits |= {key: with_proof(line, **{key: junk}) for key in line["proof"]}
    passed = set()
    for key, edited in edits.items():
        try:
            verified([edited])
            passed.add(key)
        except Wrong:
            continue
    assert passed <= {"at", "table", "others", "rules", "seed"}

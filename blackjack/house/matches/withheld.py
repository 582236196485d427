"""What a match keeps back, and when it lets go: rounds as an entry ends, seeds as it closes."""

from datetime import UTC, datetime

from blackjack.house.codes import table_id
from blackjack.records.facts import MatchProof, PastRound, Proof
from blackjack.records.match_seeds import round_seed
from blackjack.storage import entries, history, skills
from blackjack.storage.database import Connection
from blackjack.storage.entries import Entry, Played
from blackjack.storage.matches import Match


def file(connection: Connection, match: Match, entry: Entry) -> None:
    """Put an entry's rounds in its player's history, where the review and practice find them."""
    for played in entries.rounds(connection, match, entry):
        history.add(connection, entry.player, _past(match, entry, played))
    entry.filed = True
    entries.update(connection, entry)
    if match.day:
        skills.recount(connection, entry.player)
    if match.closed:
        reveal(connection, match, entry.rounds)


def reveal(connection: Connection, match: Match, rounds: int) -> None:
    for number in range(1, rounds + 1):
        history.reveal(connection, round_seed(match.secret, number), match.secret)


def _past(match: Match, entry: Entry, played: Played) -> PastRound:
    return PastRound(
        number=0,
        game=match.game,
        at=datetime.fromtimestamp(played.at, UTC),
        table=table_id(entry.code),
        table_round=played.number,
        seat=played.stake.seat,
        stakes=[played.stake],
        draws=played.draws,
        moves=played.moves,
        graded=all(move.mark for move in played.moves),
        final=played.final,
        proof=Proof(round_seed(match.secret, played.number).commitment, (), 0, None),
        match=MatchProof(match.commitment, None),
    )

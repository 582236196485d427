"""Guards a course from version 1.1, whose Swedish pub did not let aces be split again."""

import pytest

from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from tests.school.pupil import Pupil
from tests.storage.test_released_1_1 import RECOVERY_TOKEN

OLD_PUB = "double=9-11 hole_card=false insurance=true ties=17-19"
DEEP_PUB = OLD_PUB.replace("ties", "penetration=0.9 ties")


@pytest.mark.parametrize(
    ("chosen", "kept"),
    [
        (OLD_PUB, PRESETS["Swedish pub"]),
        pytest.param(DEEP_PUB, BlackjackRules.parsed(DEEP_PUB), marks=pytest.mark.slow),
    ],
)
def test_a_learner_at_the_old_pub_keeps_progress_pass_and_exam(open_release, chosen, kept):
    # Only those who chose the preset as it stood move with it.
    passed = f'{{"{chosen}":49}}'
    house = open_release(
        "1.1",
        ("UPDATE learners SET rules=?, record=replace(record,'{}',?)", (chosen, passed)),
        ("UPDATE sittings SET state=replace(state,'surrender=true',?)", (chosen,)),
    )
    pupil = Pupil(house, house.players.by_token(RECOVERY_TOKEN, machine=False))
    progress = pupil.progress
    assert (progress.syllabus.rules, progress.best_score, progress.passed) == (kept, 49, True)
    assert progress.learner.lessons.keys() == {"money", "dice21"}
    assert {"hard-15-3", "hard-9-6", "total-17"} <= pupil.met.keys()
    assert len(pupil.ask().sitting.answers) == 2
    pupil.answer_test(house.school.exams.paper(pupil.player, "exam"))
    assert house.school.exams.paper(pupil.player, "exam").sitting.score == 2


def test_who_played_and_learnt_at_the_old_pub_still_has_one_table(open_release):
    felt = f'"rules":"{OLD_PUB}"'
    house = open_release(
        "1.1",
        ("UPDATE learners SET rules=?", (OLD_PUB,)),
        (
            """UPDATE tables SET state=replace(state,'"rules":""',?) WHERE code LIKE 'bl%'""",
            (felt,),
        ),
    )
    player = house.players.by_token(RECOVERY_TOKEN, machine=False)
    assert house.my_table.rules(player, house.games["blackjack"]) == PRESETS["Swedish pub"]

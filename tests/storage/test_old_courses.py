"""Guards a course from version 1.1, whose Swedish pub did not let aces be split again."""

import sqlite3
from contextlib import closing

import pytest

from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from blackjack.storage.copying import copy_all
from blackjack.storage.opening import FILE_NAME, open_database
from tests.school.pupil import Pupil
from tests.storage.test_released_1_1 import DUMP, RECOVERY_TOKEN

OLD_PUB = "double=9-11 hole_card=false insurance=true ties=17-19"
DEEP_PUB = OLD_PUB.replace("ties", "penetration=0.9 ties")


@pytest.mark.parametrize(
    ("chosen", "kept"),
    [(OLD_PUB, PRESETS["Swedish pub"]), (DEEP_PUB, BlackjackRules.parsed(DEEP_PUB))],
)
def test_a_learner_at_the_old_pub_keeps_progress_pass_and_exam(tmp_path, open_house, chosen, kept):
    # Only those who chose the preset as it stood move with it.
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
        passed = f'{{"{chosen}":49}}'
        old.execute("UPDATE learners SET rules=?, record=replace(record,'{}',?)", (chosen, passed))
        old.execute("UPDATE sittings SET state=replace(state,'surrender=true',?)", (chosen,))
    with closing(open_database("", tmp_path)) as migrated:
        copy_all(migrated, open_house().database)
    house = open_house()
    pupil = Pupil(house, house.players.by_token(RECOVERY_TOKEN, machine=False))
    progress = pupil.progress
    assert (progress.syllabus.rules, progress.best_score, progress.passed) == (kept, 49, True)
    assert progress.learner.lessons.keys() == {"money", "dice21"}
    assert {"hard-15-3", "hard-9-6", "total-17"} <= pupil.met.keys()
    assert len(pupil.ask().sitting.answers) == 2
    pupil.answer_test(house.school.exams.paper(pupil.player, "exam"))
    assert house.school.exams.paper(pupil.player, "exam").sitting.score == 2

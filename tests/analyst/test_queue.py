"""The order of work, when a class paints charts while others wait for theirs."""

from blackjack.analyst.problem import Problem
from blackjack.analyst.queue import LONGEST_LINE, Queue

chart, price, play = str.upper, str.lower, str.title


def join(queue, function, name, asker=None):
    return queue.join(Problem(function, (name,), stored=not asker), asker)


def worked(queue):
    return [job.problem.arguments[0] for job in iter(queue.advance, None)]


def test_a_newer_edit_takes_the_place_of_a_waiting_one():
    queue = Queue()
    for name, asker in [("old", "ann"), ("bob's", "bob"), ("new", "ann")]:
        join(queue, price, name, asker)
    assert worked(queue) == ["new", "bob's"]


def test_what_is_being_worked_on_is_not_queued_again():
    queue = Queue()
    job = join(queue, price, "first", "ann")
    queue.advance()
    assert join(queue, price, "first", "bob") is job
    join(queue, price, "second", "ann")
    assert worked(queue) == ["second"]


def test_a_chart_waits_for_one_price_and_one_run_however_many_there_are():
    queue = Queue()
    for pupil in range(LONGEST_LINE):
        join(queue, price, "price", f"pupil {pupil}")
        join(queue, play, "run", f"pupil {pupil}")
    assert not join(queue, price, "price", "one too many")
    join(queue, chart, "chart")
    assert worked(queue)[:5] == ["price", "run", "chart", "price", "run"]

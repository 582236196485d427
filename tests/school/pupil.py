"""Practising through the school, as the pages do."""

from blackjack.house.players import visitor
from blackjack.school.practice import Reply


def best(question):
    return question.play or question.game.odds.advise(question.view).best


def worst(question):
    values = question.game.odds.advise(question.view).values
    return min(values, key=values.get)


class Pupil:
    def __init__(self, house, player=None):
        self.school = house.school
        self.player = player or visitor()

    def ask(self, drill=""):
        return self.school.practice.question(self.player, drill)

    def answer(self, drill="", action=best, asked=None):
        """`action` is one, or chooses one for the question."""
        asked = asked or self.ask(drill)
        action = action(asked.question) if callable(action) else action
        reply = Reply(asked.sitting.began, asked.turn, asked.key, action)
        return self.school.practice.answer(self.player, drill, reply)

    def sit(self, drill=""):
        """Answer rightly to the end of the sitting."""
        return [self.answer(drill) for _ in self.ask(drill).sitting.queue]

    def take(self, subject, misses=0, between=lambda: None):
        exams = self.school.exams
        exams.begin(self.player, subject)
        while (paper := exams.paper(self.player, subject)).sitting.queue:
            between()
            choose = worst if len(paper.sitting.answers) < misses else best
            self.answer_test(paper, choose)
        return paper

    def answer_test(self, paper, choose=best):
        began, action = paper.sitting.began, choose(paper.sitting.queue[0])
        self.school.exams.answer(self.player, paper.subject, began, paper.turn, action)

    def choose(self, **rules):
        self.school.syllabuses.choose(self.player, self.progress.syllabus.rules.changed(rules))

    @property
    def progress(self):
        return self.school.path.progress(self.player)

    @property
    def met(self):
        """The state of every topic that is not new."""
        return {name: state for name, state in self.progress.states.items() if state != "new"}

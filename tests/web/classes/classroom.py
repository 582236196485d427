"""A teacher and their pupils, each in a browser of their own."""

from urllib.parse import urlsplit

from blackjack.school import scheduler
from blackjack.school.scheduler import Recall
from tests.web.browsing import visiting


class Classroom:
    def __init__(self, app, rules=""):
        self.app, self.house = app, app.extensions["house"]
        self.teacher = visiting(app, f"/classes?{rules}")
        page = self.teacher.press("create", name="9B")
        self.url, (self.code,) = urlsplit(page.url).path, page.data("join")

    def join(self, name):
        pupil = visiting(self.app, f"/join?code={self.code}")
        pupil.press("join", name=name)
        return pupil

    def roster(self):
        """Each member's figures, by their name and the column's."""
        rows = self.teacher.open(self.url).soup.select("[data-member]")
        return {
            row.th.get_text(strip=True): {
                cell["data-label"]: cell.get_text(strip=True) for cell in row("td")
            }
            for row in rows
        }

    def player(self, pupil):
        return self.house.players.find(pupil.session["player"])

    def answer(self, pupil, cell, slip=""):
        player = self.player(pupil)
        recall = Recall(self.house.school.syllabuses.of(player).topics[cell].key, 1e9, slip)
        with self.house.database.write() as connection:
            scheduler.record(connection, player.id, [recall], self.house.days)

    def match(self, rounds=1):
        self.teacher.open(self.url)
        self.teacher.follow("Make a match")
        return urlsplit(self.teacher.press("Make the match", rounds=rounds).url).path


def play_match(pupil, url):
    pupil.open(url)
    pupil.press("deal")
    while "stand" in pupil.page.legal:
        pupil.press("stand")

"""Somebody who knows only the hooks of docs/compatibility.md, and plays at a person's pace."""

import time

PATIENCE = 20  # Seconds to wait for the page to show something.
THINKING = 0.8  # Seconds between seeing a position and pressing a button.

ATTRIBUTE = """
const [selector, name] = arguments;
return document.querySelector(selector)?.getAttribute(name) ?? null;
"""
MIDDLE_OF_MOVE = """
const [action] = arguments;
const button = document.querySelector(`button[name=action][value=${action}]:enabled`);
if (!button) return null;
const { x, y, width, height } = button.getBoundingClientRect();
const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
return button.contains(document.elementFromPoint(...middle)) ? middle : null;
"""


class Player:
    def __init__(self, browser, url):
        self.browser = browser
        browser.open(url)
        browser.run("window.firstLoad = true")

    def press(self, action):
        """One real click, never repeated, on a button that is on screen and uncovered."""
        assert self._wait(MIDDLE_OF_MOVE, action, until=bool), f"There is no {action} to press."
        time.sleep(THINKING)
        self.browser.click_at(*self.browser.run(MIDDLE_OF_MOVE, action))

    def sees(self, selector, name, value):
        shown = self._wait(ATTRIBUTE, selector, name, until=lambda shown: shown == value)
        assert shown == value, f"{selector} has {name}={shown}, not {value}."

    def sees_total(self, total, hand="player"):
        self.sees(f"[data-hand={hand}]", "data-total", str(total))

    def sees_result(self, result):
        self.sees("[data-result]", "data-result", result)

    def is_on_first_load(self):
        return self.browser.run("return window.firstLoad")

    def _wait(self, script, *arguments, until):
        deadline = time.monotonic() + PATIENCE
        while True:
            answer = self.browser.run(script, *arguments)
            if until(answer) or time.monotonic() > deadline:
                return answer
            time.sleep(0.1)

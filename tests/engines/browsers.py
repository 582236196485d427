"""Debian's Firefox and WebKit, each behind the three things that a player does with it.

Playwright drives only its own builds of them. So Mozilla's Marionette drives Firefox, and
Selenium drives WebKit.
"""

import os
import shutil
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

WIDTH, HEIGHT = 1280, 800


class Firefox:
    def __init__(self, driver):
        self.driver = driver
        self.open = driver.navigate

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def click_at(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()


class WebKit:
    def __init__(self, driver):
        self.driver = driver
        self.open = driver.get
        self.run = driver.execute_script

    def click_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


@contextmanager
def firefox():
    offline = {"network.dns.disabled": True}
    # "-" is standard output. Marionette deletes any file that is named as its log.
    driver = Marionette(bin=_program("firefox-esr"), headless=True, gecko_log="-", prefs=offline)
    try:
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def webkit():
    if "DISPLAY" not in os.environ:
        pytest.fail("WebKit needs a screen: run the tests under xvfb-run.")
    with WebKitGTK(service=Service(_program("WebKitWebDriver"))) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield WebKit(driver)


def _program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not installed: see docs/contributing.md.")

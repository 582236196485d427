"""What a player does in the browser."""

from pathlib import Path

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 640}
PHONES = [{"width": w, "height": h} for w, h in ((320, 568), (375, 553), (568, 320), (740, 280))]

# Hands for the rigged shoe, in the order dealt.
WIN_ON_19 = "T 6 5 T 4 2"  # Hit, stand: 19 against 18.
FOUR_EIGHTS = "8 6 8 T 8 8 3 2 A 5 T 9 K 9"
FOUR_EIGHTS_PLAYED = ("split", "split", "split", "hit", "hit", "stand", "stand", "stand", "stand")
DICE_WIN = "6 6 6 6 6 5"  # Three rolls, stay: 18 against 17.


def probe(page, name):
    return page.evaluate((Path(__file__).parent / "probes" / f"{name}.js").read_text("utf-8"))


def settle(page):
    page.wait_for_selector("#table:not([aria-busy])")


def button(page, action):
    return page.locator(f"button[name=action][value={action}]")


def play(page, *actions):
    for action in actions:
        button(page, action).click()
        settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def click(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def total(page, hand="player"):
    return int(page.locator(f"[data-hand={hand}]").first.get_attribute("data-total"))


def result(page):
    return page.locator("[data-result]").get_attribute("data-result")


def chips(page):
    return float(page.locator("[data-chips]").get_attribute("data-chips"))


def choose_preset(page, name):
    page.goto(page.url.rstrip("/") + "/rules")
    page.get_by_role("button", name=name).click()
    page.locator("button[aria-current]", has_text=name).wait_for()
    page.get_by_role("button", name="Make this my table").click()
    settle(page)


def open_shared(visit, url, game, **options):
    host = visit(f"{url}/tables?game={game}", **options)
    click(host, "Open the table")
    return host


def join(visit, host, **options):
    guest = visit(host.url, **options)
    click(guest, "Take a seat")
    return guest

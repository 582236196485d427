"""Guards painting in the lab, with a mouse, a finger and keys."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE, PHONES
from tests.browser.test_fit_and_access import check

PRICED = {"timeout": 60_000}


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def middle(page, name):
    box = cell(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, end):
    (x, y), (to_x, to_y) = middle(page, start), middle(page, end)
    path = [[{"x": x + (to_x - x) * n / 8, "y": y + (to_y - y) * n / 8}] for n in range(9)]
    screen = page.context.new_cdp_session(page)
    for kind, points in zip(["Start", *["Move"] * 8, "End"], [*path, []], strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_quick_drag_misses_no_cell_and_back_undoes_it(serve, visit):
    page = visit(serve() + "/lab")
    cell(page, "hard-5-2").hover(**PRICED)
    page.mouse.down()
    page.mouse.move(*middle(page, "hard-5-A"))
    page.mouse.up()
    expect(page.locator("td.differs")).to_have_count(10, **PRICED)
    expect(page.locator(".costly li").first).to_contain_text("Hard 5 against 10", **PRICED)
    page.go_back()
    expect(page.locator("td.differs")).to_have_count(0)


def test_a_finger_paints_sideways_and_scrolls_downwards(serve, visit):
    page = visit(serve() + "/lab", PHONE, has_touch=True)
    cell(page, "hard-7-2").evaluate("cell => cell.scrollIntoView({block: 'center'})", **PRICED)
    swipe(page, "hard-7-2", "hard-7-5")
    swipe(page, "hard-8-9", "hard-5-9")
    expect(page.locator(".costly li")).to_have_count(4, **PRICED)
    expect(page.locator("td.differs")).to_have_count(4)
    check(page)


def test_the_smallest_phone_opens_on_cells_and_brushes(serve, visit):
    page = visit(serve() + "/lab", PHONES[0], has_touch=True, locale="sv")
    expect(page.locator(".brushes")).to_be_in_viewport(ratio=1, **PRICED)
    assert middle(page, "hard-6-2")[1] < page.locator(".dock").bounding_box()["y"]


def test_a_late_answer_wipes_out_no_later_stroke(serve, visit):
    page = visit(serve() + "/lab")
    expect(page.locator("[data-ev]")).to_be_visible(**PRICED)
    held = []
    page.route("**/lab?*", lambda route: held.append(route), times=1)
    for name in ("hard-5-2", "hard-6-2", "hard-7-2"):
        cell(page, name).click()
    held[0].continue_()
    expect(page.locator(".costly li")).to_have_count(3, **PRICED)
    page.reload()
    expect(page.locator("td.differs")).to_have_count(3)


def test_what_is_pressed_before_a_strokes_answer_has_that_stroke(serve, visit):
    page = visit(serve() + "/lab")
    cell(page, "hard-5-2").click(**PRICED)
    expect(page.locator(".costly li")).to_have_count(1, **PRICED)
    held = []
    page.route("**/lab?*", lambda route: held.append(route), times=1)
    cell(page, "hard-6-2").click()
    painted = "chart=" + page.locator("#painted").input_value()
    page.get_by_role("button", name="Copy").first.click()
    assert painted in page.get_by_label("The chart’s link").input_value()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download CSV").click()
    assert painted in saving.value.url
    page.get_by_role("link", name="Mend").click()
    page.locator("#run button").first.click()
    held[0].continue_()
    expect(page.locator("#outcome")).to_be_visible(**PRICED)
    expect(page.locator("td.differs")).to_have_count(1)
    expect(cell(page, "hard-6-2")).to_have_class("stand differs")


def test_keys_paint_the_cell_in_focus_and_say_what_it_holds_and_costs(serve, visit):
    page = visit(serve() + "/lab")
    cell(page, "hard-5-2").focus(**PRICED)
    for key in ("ArrowDown", "ArrowRight", "d", "d", "p"):
        page.keyboard.press(key)
    for said in ("Hard 6 against 3: Double if allowed, otherwise stand", "Only a pair", "Yours"):
        expect(page.locator("#announcer")).to_contain_text(said, **PRICED)
    expect(page.locator("td.differs")).to_contain_text("Ds")
    expect(cell(page, "hard-6-3")).to_be_focused()


def test_other_rules_keep_the_painted_chart(serve, visit):
    page = visit(serve() + "/lab")
    cell(page, "hard-5-2").click(**PRICED)
    page.get_by_text("Look at other rules").click()
    page.get_by_role("button", name="Generous").click()
    expect(page.locator(".brushes button")).to_have_count(8, **PRICED)
    expect(cell(page, "hard-5-2")).to_have_class("stand differs")


def test_a_huge_file_is_refused_before_it_is_sent(serve, visit):
    field = visit(serve() + "/lab").get_by_label("A chart as CSV")
    for size, refusal in ((3_000_000, "A chart file may have 100,000 bytes at most."), (9, "")):
        file = {"name": "my.csv", "mimeType": "text/csv", "buffer": bytes(size)}
        field.set_input_files(file, **PRICED)
        expect(field).to_have_js_property("validationMessage", refusal)

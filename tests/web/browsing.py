"""A browser without JavaScript: it keeps cookies, and sends only what a page's own forms hold."""

from functools import cached_property
from typing import NamedTuple
from urllib.parse import urljoin

from bs4 import BeautifulSoup


class Form(NamedTuple):
    """Filled in, and ready to be sent: late, twice or by somebody else."""

    method: str
    url: str
    fields: dict


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.url = response.request.url
        self.html = response.text

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    def says(self, selector):
        """The text of each element that matches."""
        return [" ".join(each.get_text().split()) for each in self.soup.select(selector)]

    def data(self, name, selector=""):
        return [each[f"data-{name}"] for each in self.soup.select(f"{selector}[data-{name}]")]

    def totals(self, hand):
        return [int(total) for total in self.data("total", f"[data-hand={hand}]")]

    def link(self, text):
        return urljoin(self.url, self._labelled("a", text)["href"])

    @property
    def text(self):
        return self.says("main")[0]

    @property
    def chips(self):
        return float(*self.data("chips"))

    @property
    def result(self):
        return next(iter(self.data("result")), None)

    @property
    def legal(self):
        return {each["value"] for each in self.soup.select("button[name=action]:not([disabled])")}

    def form(self, label, **typed):
        """The form that is sent by the button with this value or text."""
        button = self.soup.find("button", value=label) or self._labelled("button", label)
        assert not button.has_attr("disabled"), f"{label} is disabled"
        form = self._form_of(button)
        fields = {
            field["name"]: _value(field)
            for field in self.soup.select("input[name], select[name], textarea[name]")
            if self._form_of(field) is form
        }
        assert typed.keys() <= fields.keys()
        if button.has_attr("name"):
            fields[button["name"]] = button.get("value", "")
        url = urljoin(self.url, button.get("formaction") or form.get("action", ""))
        method = button.get("formmethod") or form.get("method", "get")
        return Form(method.upper(), url, fields | typed)

    def _form_of(self, control):
        owner = control.get("form")
        return self.soup.find("form", id=owner) if owner else control.find_parent("form")

    def _labelled(self, tag, text):
        found = [each for each in self.soup(tag) if each.get_text().strip().startswith(text)]
        assert found, f"No <{tag}> says {text!r} in: {self.text}"
        return found[0]


def _value(field):
    if field.name == "select":
        field = field.find("option", selected=True) or field.option
    return field.get("value", field.get_text())


class Browser:
    def __init__(self, app, cookie=None, address="127.0.0.1"):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = address
        self.page = None
        self._cookie_name = app.config["SESSION_COOKIE_NAME"]
        if cookie:
            self.client.set_cookie(self._cookie_name, cookie)

    @property
    def cookie(self):
        return self.client.get_cookie(self._cookie_name).value

    @property
    def session(self):
        """What anybody can read from the cookie: it is signed, not encrypted."""
        app = self.client.application
        return app.session_interface.get_signing_serializer(app).loads(self.cookie)

    def open(self, url, **options):
        self.page = Page(self.client.open(url, follow_redirects=True, **options))
        return self.page

    def send(self, form, **options):
        if form.method == "GET":
            return self.open(form.url.partition("?")[0], query_string=form.fields, **options)
        return self.open(form.url, method="POST", data=form.fields, **options)

    def press(self, label, **typed):
        return self.send(self.page.form(label, **typed))

    def play(self, *actions):
        for action in actions:
            self.press(action)
        return self.page

    def follow(self, text):
        return self.open(self.page.link(text))

    def reload(self):
        return self.open(self.page.url)


def visiting(app, url, **options):
    browser = Browser(app, **options)
    browser.open(url)
    return browser

import ast

import pytest

from carnival.site.project import PACKAGE
from carnival.text import msg
from carnival.web.actions import Back, Say
from carnival.web.html import fragment, h, widgets
from carnival.web.values import Edit
from tests.web.fake import Markup

HOSTILE = "<img src=x onerror=alert(1)>\"'&amp;{x}"


@pytest.mark.parametrize(
    "piece",
    [
        h.p[HOSTILE]([HOSTILE], title=HOSTILE),
        h.p(msg("{name} wins!", name=HOSTILE)),
        h.p(msg("{name} wins!", name=h.bdi(HOSTILE))),
        h.p(aria_label=msg("{name}", name=HOSTILE)),
        widgets.button(HOSTILE, Say(HOSTILE)),
        widgets.icon_button("menu", HOSTILE, Back()),
        widgets.choices(HOSTILE, Say, [(HOSTILE, HOSTILE)], ""),
        widgets.switch(HOSTILE, Back(), True, HOSTILE),
        widgets.field(HOSTILE, Edit(), HOSTILE, placeholder=HOSTILE),
        widgets.notice(HOSTILE),
        widgets.card(HOSTILE, HOSTILE),
        widgets.page(HOSTILE, HOSTILE),
        widgets.dialog(HOSTILE, HOSTILE),
    ],
)
def test_text_stays_text(piece):
    parsed = Markup(piece.markup)
    assert "img" not in parsed.values("tag")
    assert not parsed.values("onerror")
    assert HOSTILE in parsed.text or HOSTILE in parsed.values("aria-label")


def test_attributes_spell_out_only_aria_booleans():
    made = h.input["a", False](hidden=True, disabled=False, aria_pressed=False, min=0)
    assert made.markup == '<input class="a" hidden aria-pressed="false" min="0"/>'


def test_nothing_shows_as_nothing_and_zero_as_zero():
    assert fragment(None, False, "", 0, [-1, ("a",)]).markup == "0\N{MINUS SIGN}1a"


def test_only_an_enabled_control_is_forward():
    def forward(**more):
        return "data-forward" in widgets.button("Go", Back(), forward=True, **more).markup

    assert forward() and not forward(disabled=True) and not forward(aria_disabled=True)


def test_markup_carries_its_actions_even_through_a_sentence():
    body = h.div(msg("{name} wins!", name=widgets.button("Go", Say("a b"))))
    assert body.action_named("say a b") == Say("a b") and body.action_named("back") is None


def test_idle_markup_keeps_its_words_and_loses_its_ways_on():
    words = '" data-forward'
    idle = widgets.button(words, Back(), forward=True).idle()
    assert Markup(idle.markup).text == words
    assert not Markup(idle.markup).values("data-forward") and not idle.actions


def test_only_the_html_package_vouches_for_markup():
    calls = [
        f"{path.name}:{node.lineno}"
        for path in PACKAGE.rglob("*.py")
        if path.parent != PACKAGE / "web" / "html"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Html"
    ]
    assert calls == []

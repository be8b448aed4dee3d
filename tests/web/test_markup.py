import pytest

from carnival.web import markup
from tests.web.fake import Markup

HOSTILE = "<img src=x onerror=alert(1)>\"'&amp;"


@pytest.mark.parametrize(
    "piece",
    [
        markup.button(HOSTILE, HOSTILE),
        markup.icon_button("menu", HOSTILE, "menu"),
        markup.choices(HOSTILE, "pick", [(HOSTILE, HOSTILE)], ""),
        markup.switch(HOSTILE, "flip", True, HOSTILE),
        markup.field(HOSTILE, "name", HOSTILE, placeholder=HOSTILE),
        markup.notice(HOSTILE),
        markup.card(HOSTILE, ""),
        markup.page(HOSTILE, ""),
        markup.dialog(HOSTILE, ""),
    ],
)
def test_text_stays_text(piece):
    parsed = Markup(piece)
    assert "img" not in parsed.values("tag")
    assert not parsed.values("onerror")
    assert HOSTILE in parsed.text or HOSTILE in parsed.values("aria-label")


def test_attributes_spell_out_only_aria_booleans():
    made = markup.attributes(class_="a", hidden=True, disabled=False, aria_pressed=False, min=0)
    assert made == ' class="a" hidden aria-pressed="false" min="0"'


def test_only_an_enabled_control_is_forward():
    assert "data-forward" in markup.button("Go", "go", forward=True)
    assert "data-forward" not in markup.button("Go", "go", forward=True, disabled=True)
    assert "data-forward" not in markup.button("Go", "go", forward=True, aria_disabled=True)

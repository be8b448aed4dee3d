"""Links and codes, in one loaded page."""

import pytest

from carnival.core.setup import Seat
from carnival.formats import envelope
from carnival.formats.links import challenge_link, open_link, result_link, short_code
from tests.web.games import CLUE, SOLO, played, saved_moves

HOSTILE = "<img src=x onerror=alert(1)>"


def test_beat_this_from_the_link_to_the_reply(loaded):
    sent = played(SOLO._replace(seats=(Seat(HOSTILE, "red"),)))
    loaded.context.grant_permissions(["clipboard-read", "clipboard-write"])
    loaded.follow(result_link(sent))
    assert loaded.totals == [sent.result().players[0].total] and HOSTILE in loaded.text
    assert not loaded.page.locator("main .board").count()
    loaded.tap("enter").play(seed=3)
    assert loaded.page.locator(".side .board").count() == 2 and HOSTILE in loaded.text
    assert not loaded.page.locator("img").count()

    loaded.tap("share")
    loaded.page.get_by_label("Sign it").press_sequentially("Zoë B")
    loaded.tap("share-copy")
    loaded.wait_for(".toast >> text=Link copied")
    copied = loaded.page.evaluate("navigator.clipboard.readText()")
    (reply,) = open_link(copied).result().players
    assert loaded.url in copied and (reply.name, [reply.total]) == ("Zoë B", loaded.totals)

    loaded.tap("close", "steps rival")
    loaded.page.keyboard.press("ArrowRight")
    assert 0 < loaded.moves < len(sent.moves)
    loaded.page.tap("#last")
    assert loaded.moves == len(sent.moves)


@pytest.mark.parametrize("damage", ["{}.", "{})", "%20{}%20", "{}?utm_source=mail"])
def test_a_link_opens_as_a_messenger_leaves_it_and_spares_other_games(loaded, damage):
    before = saved_moves(loaded.storage())
    link = challenge_link(SOLO._replace(seed=len(before) + 100))
    assert loaded.follow("#" + damage.format(link[1:])).screen == "play"
    after = saved_moves(loaded.play(moves=1).storage())
    assert before.items() < after.items() and len(after) == len(before) + 1


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (result_link(played(SOLO))[:50], "cut short"),
        (envelope.seal("c", b"abc", version="9"), "Update to open it"),
        ("#" + "c" * 20_000, "at most 16 KB"),
    ],
    ids=["cut", "newer", "large"],
)
def test_a_bad_link_says_why(loaded, link, cause):
    before = saved_moves(loaded.storage())
    assert cause in loaded.follow(link).text
    assert saved_moves(loaded.storage()) == before


def test_an_installed_app_takes_a_typed_code(loaded):
    loaded.go_home().tap("more", "paste")
    loaded.page.keyboard.type(short_code(CLUE).lower().replace("-", " "))
    loaded.page.keyboard.press("Enter")
    assert loaded.screen == "play" and "Clue" in loaded.page.title()


def test_a_name_typed_at_set_up_stays_text(loaded):
    loaded.go_home().tap("open new-game grand")
    loaded.page.get_by_label("Name in seat 1").fill(HOSTILE)
    loaded.tap("start").play(moves=1)
    assert HOSTILE in loaded.page.text_content("main") and not loaded.page.locator("img").count()
    assert HOSTILE in loaded.go_home().text and not loaded.page.locator("img").count()

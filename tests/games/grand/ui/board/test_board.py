from xml.etree import ElementTree

from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import SQUARES, drawn
from carnival.games.grand.ui.board.fairground import Group, Overlay, Touch, board
from carnival.games.grand.ui.board.paths import outline
from carnival.games.grand.ui.board.thumbnail import thumbnail
from carnival.games.grand.ui.play.actions import Square
from carnival.games.grand.ui.result.picture import picture
from tests.web.fake import Markup

NASTY = "<img src=x onerror=alert(1)>"
GROUND = Fairground(
    walkways=drawn(["..#.", "..##"]),
    sites=SQUARES["d2"],
    attractions=(0x0303,),
    tickets=SQUARES["a1"],
    golden=SQUARES["b2"],
    clowns=SQUARES["b2"],
    guests=SQUARES["c2"],
    barkers=SQUARES["d1"],
    entry=1,
    bigtop=2,
)


def spots(markup):
    return {e["data-spot"]: e for e in Markup(markup.markup).elements if "data-spot" in e}


def test_every_spot_is_a_button_that_says_what_is_on_it():
    found = spots(board(GROUND, touch=Touch(Square, notes={"c1": "earns 1 ticket"})))
    assert len(found) == 67
    assert {spot: found[spot]["aria-label"] for spot in ("b2", "c1", "c2", "d2", "h8")} == {
        "b2": "b2, Carousel, size 4, golden ticket, clown",
        "c1": "c1, walkway, earns 1 ticket",
        "c2": "c2, walkway, guest",
        "d2": "d2, site",
        "h8": "h8, empty plot",
    }
    assert found["bigtop"]["aria-label"] == "Bigtop, 2 guests"
    assert found["entry-2"]["aria-label"] == "Right Entry, empty"


def test_the_caller_says_what_a_tap_does_and_tab_stops_once():
    found = spots(board(GROUND, touch=Touch(Square, ("c1",))))
    assert (found["c1"]["data-act"], found["a8"]["data-act"]) == ("square c1", "square a8")
    assert [spot for spot, e in found.items() if "data-forward" in e] == ["c1"]
    assert [spot for spot, e in found.items() if e["tabindex"] == "0"] == ["c1"]


def test_pieces_keep_their_ids_while_others_move():
    before = Markup(board(GROUND, key="k").markup).values("id")
    after = Markup(board(GROUND._replace(guests=SQUARES["c1"]), key="k").markup).values("id")
    assert len(before) == len(set(before))
    assert set(before) ^ set(after) == {"k-guest-token-c2", "k-guest-token-c1"}


def test_a_walking_guest_is_drawn_once_and_tickets_wait_for_it():
    markup = board(GROUND, Overlay(walk=("entry-1", "c1", "c2"), landing=SQUARES["a1"])).markup
    assert markup.count('"#guest') == board(GROUND).markup.count('"#guest') == 4
    assert "path('M-50 198L0 198L0 100L0 0')" in markup
    assert "--wait:0.26s" in markup
    (flying,) = (e for e in Markup(markup).elements if e.get("class") == "flying")
    assert (flying["id"], flying["style"]) == ("board-ticket-a1", "--from:200px,-118px")


def test_a_glance_tells_the_room_that_is_left_from_what_is_full():
    ground = Fairground(attractions=(0b11, 0b11100), tickets=0b00111)
    drawn = Markup(board(ground).markup).elements
    faded = [e["d"] for e in drawn if e.get("class") == "taken"]
    assert faded == [outline(0b11, 6, 8), outline(0b100, 6, 8)]


def test_words_from_outside_stay_text():
    pack = BUILT_IN._replace(
        attractions=tuple(s._replace(name=NASTY) for s in BUILT_IN.attractions)
    )
    overlay = Overlay(groups=(Group(3, NASTY),))
    for markup in (
        board(GROUND, overlay, Touch(lambda _: Square(NASTY)), label=NASTY, pack=pack),
        thumbnail(GROUND, NASTY),
        picture(GROUND, NASTY, "erie", NASTY),
    ):
        assert "<img" not in markup.markup
        assert "&lt;img" in markup.markup


def test_a_thumbnail_of_a_full_board_stays_small():
    full = Fairground(attractions=tuple(1 << n for n in range(64)), tickets=2**64 - 1, bigtop=30)
    assert len(Markup(thumbnail(full).markup).elements) <= 12


def test_the_picture_is_a_whole_svg_with_its_caption():
    root = ElementTree.fromstring(picture(GROUND, "Ada & Bo", "des-moines", "87 points").markup)
    assert {"Ada & Bo presents", "Des Moines, Iowa", "87 points"} <= set(root.itertext())

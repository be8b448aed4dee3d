from carnival.web.html import fragment, h
from carnival.web.html.parts import part, patches
from tests.web.fake import Markup


def screen(left, right, title="Fair"):
    return fragment(h.h1(title), part("left", left), part("right", right, "wide")).markup


def test_only_the_part_that_changed_is_patched():
    ((name, markup),) = patches(screen("a", "b"), screen("a", "c"))
    assert (name, Markup(markup).text) == ("right", "c")
    assert patches(screen("a", "b"), screen("a", "b")) == []


def test_a_change_outside_the_parts_patches_the_whole():
    new = screen("a", "c", "Circus")
    assert patches(screen("a", "b"), new) == [("main", new)]
    assert patches("<p>a</p>", "<p>b</p>") == [("main", "<p>b</p>")]


def test_a_name_cannot_pose_as_a_part():
    name = part("main", "x").markup
    assert [name for name, _ in patches(screen("a", "b"), screen(name, "b"))] == ["left"]

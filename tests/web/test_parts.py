from carnival.web.parts import part, patches

from carnival.web.html.widgets import escape
from tests.web.fake import Markup


def screen(left, right, title="Fair"):
    return f"<h1>{title}</h1>{part('left', left)}{part('right', right, 'wide')}"


def test_only_the_part_that_changed_is_patched():
    ((name, markup),) = patches(screen("a", "b"), screen("a", "c"))
    assert (name, Markup(markup).text) == ("right", "c")
    assert patches(screen("a", "b"), screen("a", "b")) == []


def test_a_change_outside_the_parts_patches_the_whole():
    new = screen("a", "c", "Circus")
    assert patches(screen("a", "b"), new) == [("main", new)]
    assert patches("<p>a</p>", "<p>b</p>") == [("main", "<p>b</p>")]


def test_a_name_cannot_pose_as_a_part():
    name = escape(part("main", "x"))
    assert [name for name, _ in patches(screen("a", "b"), screen(name, "b"))] == ["left"]

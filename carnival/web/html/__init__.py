"""Markup as a type. Plain text put into it is escaped, wherever it stands.

    h.p["note", urgent and "urgent"](msg("{name} to play.", name=h.bdi(name)), id="now")

Brackets give classes. A child is `Html`, text, a number, an iterable of children, or None, False or
"" for nothing. In an attribute's name "_" stands for "-"; True gives a bare name and False or None
nothing, but both are spelled out for `aria_` names.

| Attribute | Does |
|---|---|
| `data_act=action` | A tap, Enter or Space sends the action |
| `data_field=edit` | Typing or choosing sends the edit, with the field's text |
| `data_enter=action` | Enter in that field sends the action |
| `data_repeat` | Quick taps on it all count, as on a stepper; elsewhere a double tap is one tap |
| `data_drag` | A drag may start on a `data_spot` in or at this element |
| `data_spot="c4"` | Something a drag can cross |
| `data_grid` | Arrow keys move among its `[tabindex]` elements, as they lie on the screen |
| `data_reveal` | Is scrolled into view when it gains this attribute |
| `data_autofocus` | Takes the focus when the focused element has gone; else `data_forward` does |

The page is patched in place: give an `id` to anything that moves, so that it keeps its element.
"""

from carnival.web.html import tags as h
from carnival.web.html.element import NOTHING, Child, Html, fragment

__all__ = ["NOTHING", "Child", "Html", "fragment", "h"]

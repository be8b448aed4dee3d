"""`Html`, and the only code that makes it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from carnival.text import Message, number
from carnival.text.isolation import isolated
from carnival.web.values import Action


class Html:
    """Safe markup, and the actions that its controls send. Only these can reach a screen."""

    __slots__ = ("actions", "markup")

    def __init__(self, markup: str, actions: tuple[Action, ...] = ()) -> None:
        self.markup, self.actions = markup, actions

    def __bool__(self) -> bool:
        return bool(self.markup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Html) and self.markup == other.markup

    def __hash__(self) -> int:
        return hash(self.markup)

    def __repr__(self) -> str:
        return f"Html({self.markup!r})"

    def action_named(self, name: str) -> Action | None:
        return next((action for action in self.actions if str(action) == name), None)

    def idle(self) -> "Html":
        """The same look, with no control that acts or leads forward."""
        return Html(self.markup.replace('" data-forward', '"'))


Child: TypeAlias = Html | Message | str | int | None | Iterable["Child"]
NOTHING = Html("")


@lru_cache(maxsize=1024)  # a paint mostly repeats the last one's words
def escape(text: str) -> str:
    """Safe between tags and inside a double-quoted attribute."""
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def _written(child: Any, actions: list[Action]) -> str:
    kind = type(child)
    if kind is Html:
        actions += child.actions
        return child.markup  # type: ignore[no-any-return]
    if kind is str:
        return escape(isolated(child))
    if child is None or kind is bool:
        return ""
    if kind is Message:
        return child.written(lambda blank: _written(blank, actions))  # type: ignore[no-any-return]
    if kind is int:
        return number(child)
    return "".join([_written(each, actions) for each in child])


def fragment(*children: Child) -> Html:
    """Children side by side, with no element round them."""
    actions: list[Action] = []
    return Html(_written(children, actions), tuple(actions))


@lru_cache(maxsize=256)
def _attribute(key: str) -> str:
    return " " + key.rstrip("_").replace("_", "-")


class Tag:
    __slots__ = ("_end", "_name", "_short", "_start")

    def __init__(self, name: str, *, short: bool = False, classes: str = "") -> None:
        """A `short` tag with no children closes itself, as void elements and SVG's may."""
        self._name, self._short, self._end = name, short, f"</{name}>"
        self._start = f'<{name} class="{escape(classes)}"' if classes else f"<{name}"

    def __getitem__(self, classes: object) -> "Tag":
        """With those of the classes that are not empty or False."""
        return _classed(self._name, self._short, classes)

    def __call__(self, *children: Child, **attributes: object) -> Html:
        start = self._start
        actions: list[Action] = []
        for key, value in attributes.items():
            if value is True or value is False:
                if key.startswith("aria_"):
                    start += f'{_attribute(key)}="{"true" if value else "false"}"'
                elif value:
                    start += _attribute(key)
            elif value is not None:
                if isinstance(value, Action):
                    actions.append(value)
                start += f'{_attribute(key)}="{escape(str(value))}"'
        if self._short and not children:
            return Html(start + "/>", tuple(actions))
        inside = "".join([_written(child, actions) for child in children])
        return Html(f"{start}>{inside}{self._end}", tuple(actions))


@lru_cache(maxsize=2048)
def _classed(name: str, short: bool, classes: object) -> Tag:
    names = classes if isinstance(classes, tuple) else (classes,)
    return Tag(name, short=short, classes=" ".join([str(each) for each in names if each]))

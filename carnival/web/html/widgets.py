"""The controls and boxes that screens are made of."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.text import Text, msg
from carnival.web.actions import Back, Close
from carnival.web.html import tags as h
from carnival.web.html.element import NOTHING, Child, Html, Tag
from carnival.web.html.icons import ICONS
from carnival.web.values import Action, Edit

T = TypeVar("T")
LONGEST_QR = 1000  # beyond this, a tablet's camera cannot tell the squares apart


def classes(*names: object) -> str:
    """Join the names that are not empty, as in `classes("tile", chosen and "chosen")`."""
    return " ".join(str(name) for name in names if name)


@cache
def icon(name: str) -> Html:
    return h.svg["icon"](h.path(d=ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


def drawing(symbol: str, kind: str = "drawing", label: Text = "") -> Html:
    """A `<symbol>` of static/art. Without a label it is decoration."""
    if label:
        return h.svg[kind](h.use(href=f"#{symbol}"), role="img", aria_label=label)
    return _decoration(symbol, kind)


@cache
def _decoration(symbol: str, kind: str) -> Html:
    return h.svg[kind](h.use(href=f"#{symbol}"), aria_hidden=True)


def emblem(colour: str) -> Html:
    """A seat's badge, whose shape tells it from the others as well as its colour does."""
    return drawing(f"seat-{colour}", f"emblem seat-{colour}")


def stars(lit: int, most: int) -> Html:
    row = (h.i[n < lit and "lit"](icon("star"), style=f"--n:{n}") for n in range(most))
    said = msg("{stars} of {most} stars", stars=lit, most=most)
    return h.span["star-row"](row, role="img", aria_label=said, style=f"--most:{most}")


def player(seat: Seat) -> Html:
    return h.span["player"](emblem(seat.colour), h.bdi(shown_name(seat.name)))


def control(
    body: Child, action: Action, kind: str = "", *, forward: bool = False, **more: Any
) -> Html:
    """A button round anything, with only the classes in `kind`.

    `forward` marks it as taking the game onward, unless it is `disabled` or `aria_disabled`.
    """
    live = not (more.get("disabled") or more.get("aria_disabled"))
    return h.button[kind](
        body, type="button", data_act=action, data_forward=forward and live, **more
    )


def button(
    label: Child, action: Action, kind: str = "", *, icon_name: str = "", **more: Any
) -> Html:
    """`kind` is any of primary, go, gold, quiet, danger, big and wide."""
    body = (icon_name and icon(icon_name), h.span(label))
    return control(body, action, classes("button", kind), **more)


def icon_button(icon_name: str, label: Text, action: Action, kind: str = "", **more: Any) -> Html:
    kind = classes("button round", kind)
    return control(icon(icon_name), action, kind, aria_label=label, title=label, **more)


def back_button() -> Html:
    return icon_button("back", msg("Back"), Back())


def choices(
    label: Text, action: Callable[[T], Action], options: Iterable[tuple[T, Text]], chosen: T
) -> Html:
    """One of a few, side by side. Each option is a value and its words."""
    buttons = (
        control(text, action(value), aria_pressed=value == chosen) for value, text in options
    )
    return h.div["choices"](buttons, role="group", aria_label=label)


def switch(label: Text, action: Action, on: bool, note: Text = "", **more: Any) -> Html:
    body = (h.span["switch-text"](label, note and h.small(note)), h.span["switch-track"]())
    return control(body, action, "switch", role="switch", aria_checked=on, **more)


def field(label: Text, edit: Edit, value: str, *, hide_label: bool = False, **more: Any) -> Html:
    """A line of text."""
    name = "field-" + str(edit).replace(" ", "-")
    return h.label["field"](
        h.span["unseen" if hide_label else "field-label"](label),
        h.input(type="text", autocomplete="off", id=name, data_field=edit, value=value, **more),
    )


def stepper(
    label: Text, action: Callable[[int], Action], value: int, least: int, most: int
) -> Html:
    """A counter whose buttons send the new value."""

    def step(sign: str, words: Text, to: int, off: bool) -> Html:
        return icon_button(sign, words, action(to), disabled=off, data_repeat=True)

    return h.div["stepper"](
        step("minus", msg("Fewer: {what}", what=label), value - 1, value <= least),
        h.output(value),
        step("plus", msg("More: {what}", what=label), value + 1, value >= most),
        role="group",
        aria_label=label,
    )


def notice(text: Child, kind: str = "", buttons: Child = None) -> Html:
    """A boxed remark. `kind` is "warning", "good" or nothing."""
    sign = icon({"warning": "warning", "good": "check"}.get(kind, "info"))
    return h.div["notice", kind](sign, h.p(text), buttons)


def card(title: Child, body: Child, kind: str = "") -> Html:
    return h.section["card", kind](title and h.h2(title), body)


def page(
    title: Text, body: Child, *, tools: Child = None, buttons: Child = None, kind: str = ""
) -> Html:
    """A whole screen: Back, the title and `tools` above, `buttons` below, a scrolling middle."""
    middle = h.div["page-content"](body)
    return h.div["page", kind](
        h.div["page-head"](back_button(), h.h1(title), h.div["page-tools"](tools)),
        h.div["page-body"](middle, tabindex=0, role="region", aria_label=title),
        buttons and h.div["page-foot"](buttons),
    )


def dialog(
    title: Child, body: Child, buttons: Child = None, kind: str = "", way_out: Child = None
) -> Html:
    """What is passed to `Navigation.show`. `kind` may be "wide" or "roomy"."""
    close = way_out or icon_button("close", msg("Close"), Close(), "quiet")
    return h.div["dialog", kind](
        h.div["dialog-head"](h.h2(title, id="dialog-title"), close),
        h.div["dialog-body"](body, tabindex=0),
        buttons and h.div["dialog-foot"](buttons),
        role="dialog",
        aria_modal=True,
        aria_labelledby="dialog-title",
        tabindex=-1,
    )


def qr_code(url: str) -> Html:
    """Nothing, for an address that is too long to be scanned."""
    if len(url.encode()) > LONGEST_QR:
        return NOTHING
    return Tag("qr-code")["qr"](text=url, role="img", aria_label=msg("QR code of the link"))

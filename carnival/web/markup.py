"""The pieces that views are made of.

A parameter named `label`, `title` or `text` is plain text and is escaped here. One named `body`,
`tools` or `buttons` is markup, so pass players' words through `escape` first.
"""

from collections.abc import Iterable

from carnival.web.icons import ICONS


def escape(text: object) -> str:
    """Safe between tags and inside a quoted attribute."""
    return (
        str(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace('"', "&quot;")
        .replace("'", "&#39;")
    )


def attributes(**values: object) -> str:
    """`data_act="go"` gives ` data-act="go"`, True a bare name, and False or None nothing.

    A True or False for an `aria_` name is spelled out. Write `class_` for `class`.
    """
    parts = []
    for key, value in values.items():
        name = key.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and name.startswith("aria-"):
            value = "true" if value else "false"
        if value is True:
            parts.append(f" {name}")
        elif value is not None and value is not False:
            parts.append(f' {name}="{escape(value)}"')
    return "".join(parts)


def classes(*names: object) -> str:
    """Join the names that are not empty, as in `classes("tile", chosen and "chosen")`."""
    return " ".join(str(name) for name in names if name)


def plural(count: int, one: str, many: str = "") -> str:
    return f"{signed(count)} {one if count == 1 else many or one + 's'}"


def signed(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "\N{MINUS SIGN}")


def icon(name: str) -> str:
    return (
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{ICONS[name]}"/></svg>'
    )


def drawing(symbol: str, kind: str = "drawing", label: str = "") -> str:
    """A `<symbol>` of static/art. Without a label it is decoration."""
    meaning = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return f'<svg class="{kind}" {meaning}><use href="#{symbol}"/></svg>'


def emblem(colour: str) -> str:
    """A seat's badge, whose shape tells it from the others as well as its colour does."""
    return drawing(f"seat-{colour}", f"emblem seat-{colour}")


def control(body: str, act: str, kind: str = "", *, forward: bool = False, **more: object) -> str:
    """A button round any markup, with only the classes in `kind`.

    `forward` marks it as taking the game onward, unless it is `disabled` or `aria_disabled`.
    """
    live = not (more.get("disabled") or more.get("aria_disabled"))
    own = attributes(class_=kind or None, data_act=act, data_forward=forward and live, **more)
    return f'<button type="button"{own}>{body}</button>'


def button(
    label: str,
    act: str,
    kind: str = "",
    *,
    icon_name: str = "",
    forward: bool = False,
    **more: object,
) -> str:
    """`kind` is any of primary, go, gold, quiet, danger, big and wide."""
    body = f"{icon(icon_name) if icon_name else ''}<span>{escape(label)}</span>"
    return control(body, act, classes("button", kind), forward=forward, **more)


def icon_button(
    icon_name: str, label: str, act: str, kind: str = "", *, forward: bool = False, **more: object
) -> str:
    kind = classes("button round", kind)
    return control(
        icon(icon_name), act, kind, forward=forward, aria_label=label, title=label, **more
    )


def menu_button() -> str:
    """Opens the game's menu. Every table shows one."""
    return icon_button("menu", "Menu", "menu", id="menu")


def choices(label: str, verb: str, options: Iterable[tuple[str, str]], chosen: str) -> str:
    """One of a few, side by side. Each option is (value, text) and sends "verb value"."""
    buttons = "".join(
        control(escape(text), f"{verb} {value}", aria_pressed=value == chosen)
        for value, text in options
    )
    return f'<div class="choices" role="group" aria-label="{escape(label)}">{buttons}</div>'


def switch(label: str, act: str, on: bool, text: str = "", **more: object) -> str:
    """On or off, with an optional line of explanation."""
    note = f"<small>{escape(text)}</small>" if text else ""
    body = (
        f'<span class="switch-text">{escape(label)}{note}</span><span class="switch-track"></span>'
    )
    return control(body, act, "switch", forward=False, role="switch", aria_checked=on, **more)


def field(label: str, name: str, value: str, *, hide_label: bool = False, **more: object) -> str:
    """A line of text. Typing calls `Panel.edit(name, value)`; Enter sends any `data_enter`."""
    own = attributes(id="field-" + name.replace(" ", "-"), data_field=name, value=value, **more)
    return (
        f'<label class="field"><span class="{"unseen" if hide_label else "field-label"}">'
        f'{escape(label)}</span><input type="text" autocomplete="off"{own}></label>'
    )


def stepper(label: str, verb: str, value: int, least: int, most: int) -> str:
    """A counter whose buttons send "verb N" with the new value."""
    fewer = icon_button("minus", f"Fewer: {label}", f"{verb} {value - 1}", disabled=value <= least)
    more = icon_button("plus", f"More: {label}", f"{verb} {value + 1}", disabled=value >= most)
    return (
        f'<div class="stepper" role="group" aria-label="{escape(label)}">'
        f"{fewer}<output>{value}</output>{more}</div>"
    )


def notice(text: str, kind: str = "", buttons: str = "") -> str:
    """A boxed remark. `kind` is "warning", "good" or nothing."""
    sign = icon({"warning": "warning", "good": "check"}.get(kind, "info"))
    return f'<div class="{classes("notice", kind)}">{sign}<p>{escape(text)}</p>{buttons}</div>'


def card(title: str, body: str, kind: str = "") -> str:
    heading = f"<h2>{escape(title)}</h2>" if title else ""
    return f'<section class="{classes("card", kind)}">{heading}{body}</section>'


def page(title: str, body: str, *, tools: str = "", buttons: str = "", kind: str = "") -> str:
    """A whole screen: Back, the title and `tools` above, `buttons` below, a scrolling middle."""
    foot = f'<div class="page-foot">{buttons}</div>' if buttons else ""
    return (
        f'<div class="{classes("page", kind)}"><div class="page-head">'
        f"{icon_button('back', 'Back', 'back')}<h1>{escape(title)}</h1>"
        f'<div class="page-tools">{tools}</div></div>'
        f'<div class="page-body" tabindex="0" role="region" aria-label="{escape(title)}">'
        f'<div class="page-content">{body}</div></div>{foot}</div>'
    )


def dialog(title: str, body: str, buttons: str = "", kind: str = "") -> str:
    """What a view passed to `Host.open_dialog` returns. `kind` may be "wide"."""
    foot = f'<div class="dialog-foot">{buttons}</div>' if buttons else ""
    return (
        f'<div class="{classes("dialog", kind)}" role="dialog" aria-modal="true" '
        f'aria-labelledby="dialog-title" tabindex="-1"><div class="dialog-head">'
        f'<h2 id="dialog-title">{escape(title)}</h2>'
        f"{icon_button('close', 'Close', 'close', 'quiet')}</div>"
        f'<div class="dialog-body" tabindex="0">{body}</div>{foot}</div>'
    )

"""A player who has only a keyboard: Tab, the arrows and Enter."""

# The key that brings the focus nearer to a control, or null once it is there.
_NEXT_KEY = """act => {
    const here = document.activeElement;
    const goal = [...document.querySelectorAll(`[data-act="${act}"]`)]
        .findLast(control => control.checkVisibility() && !control.closest("[inert]"));
    if (here.dataset.act === act) return null;
    const grid = goal.closest("[data-grid]");
    if (grid?.contains(here)) {
        const [from, to] = [here, goal].map(element => element.getBoundingClientRect());
        if (to.top >= from.bottom - 2) return "ArrowDown";
        if (to.bottom <= from.top + 2) return "ArrowUp";
        return to.left > from.left ? "ArrowRight" : "ArrowLeft";
    }
    const behind = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
}"""
_ONWARD = """() => {
    if (document.querySelector("main").dataset.screen === "result") return [];
    const acts = [...document.querySelectorAll("[data-forward]")].map(e => e.dataset.act);
    return acts.length > 0 && acts;
}"""
_MOST_KEYS = 60


def press(tablet, *acts):
    """Move the focus to the control with each `data-act` in turn, and press Enter."""
    for act in acts:
        for _ in range(_MOST_KEYS):
            key = tablet.page.evaluate(_NEXT_KEY, act)
            tablet.page.keyboard.press(key or "Enter")
            if not key:
                break
        else:
            raise AssertionError(f"the keys never reached {act!r}")


def onward(tablet):
    """The acts that take the game forward, once there are any. None are left at the result."""
    return tablet.page.wait_for_function(_ONWARD).json_value()


def focused(tablet):
    """The `data-act` that has the focus, or the tag's name."""
    return tablet.page.evaluate(
        "document.activeElement.dataset.act ?? document.activeElement.tagName"
    )

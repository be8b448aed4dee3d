"""Ships as `_colorize`, which is large and slow to import. A page's tracebacks have no colours."""


class _Plain:
    def __getattr__(self, colour: str) -> "_Plain | str":
        return self if colour == "traceback" else ""


def can_colorize(**options: object) -> bool:
    return False


def get_theme(**options: object) -> _Plain:
    return _Plain()

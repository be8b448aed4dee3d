"""Ships as `_colorize`, which is slow to import and only needed to print a traceback."""


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__("_colorize_itself"), name)

"""Actions and routes: small immutable values that mypy checks.

They are declared like dataclasses, which would cost the page a millisecond each to define.
"""

from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Its text is its class's name and its fields, as in "seat-colour 2"."""

    _fields: ClassVar[tuple[str, ...]] = ()
    _word: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        cls._fields += tuple(name for name in cls.__annotations__ if name[0] != "_")
        cls._word = "".join(f"-{c.lower()}" if c.isupper() else c for c in cls.__name__)[1:]
        type.__setattr__(cls, "__match_args__", cls._fields)

    def __init__(self, *values: Any, **named: Any) -> None:
        self.__dict__.update(zip(self._fields, values, strict=False), **named)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable.")

    def values(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self._fields])

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.values() == other.values()

    def __hash__(self) -> int:
        return hash((type(self), self.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.values()!r}"

    def __str__(self) -> str:
        if (text := self.__dict__.get("_text")) is None:
            kind = type(self)
            pairs = zip(self._fields, self.values(), strict=True)
            given = [str(value) for name, value in pairs if value != getattr(kind, name, kind)]
            text = self.__dict__["_text"] = " ".join([self._word, *given]).strip()
        return str(text)


class Action(Value):
    """Something that has happened to a screen: a tap, a timer, an answer."""


class Edit(Action):
    """A field's action. It arrives with what the field now holds."""

    @property
    def text(self) -> str:
        return str(self.__dict__.get("_held", ""))

    def holding(self, text: str) -> Self:
        edit = type(self)(*self.values())
        edit.__dict__["_held"] = text
        return edit


class Route(Value):
    """A place in the app, with any unconfirmed work on it: all that a reload needs.

    Fields may hold text, numbers, tuples, sets, dicts, and our own values and named tuples.
    `_screen` names the function `(route, effects) -> Screen`, which is imported only when needed.
    """

    _screen: ClassVar[str]

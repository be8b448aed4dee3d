"""A sentence that is not yet in any language."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from carnival.text import catalogue
from carnival.text.catalogue import number
from carnival.text.isolation import isolated

Blanks = tuple[tuple[str, object], ...]


class Message:
    """A blank may be text, a number, another message, or on the page markup."""

    __slots__ = ("_blanks", "_context", "_forms", "_count")

    def __init__(
        self, forms: tuple[str, ...], blanks: Blanks = (), count: int = 1, context: str = ""
    ) -> None:
        self._forms, self._blanks, self._count, self._context = forms, blanks, count, context

    def filled(self, **blanks: object) -> "Message":
        """The same sentence with more of its blanks given, as for a constant."""
        return Message(self._forms, self._blanks + (*blanks.items(),), self._count, self._context)

    def written(self, write: Callable[[object], str]) -> str:
        """In the language in use, with the sentence and each blank passed through `write`."""
        sentence = write(self._sentence())
        if not self._blanks:
            return sentence
        return sentence.format_map({name: write(value) for name, value in self._blanks})

    def _sentence(self) -> str:
        language, english = catalogue.in_use(), self._forms
        forms = language.forms and language.forms.get(catalogue.key(english[0], self._context))
        if not forms:
            return english[-1 if abs(self._count) != 1 else 0]
        return forms[language.form_for(abs(self._count)) if len(english) > 1 else 0]

    def parts(self) -> tuple[object, ...]:
        return self._forms, self._blanks, self._count, self._context

    def __str__(self) -> str:
        return self.written(_plain)

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.parts() == other.parts()

    def __hash__(self) -> int:
        return hash(self.parts())


# A plain `str` is a player's own text, a number, or "" for nothing. It is never English.
Text: TypeAlias = Message | str


def _plain(value: object) -> str:
    if type(value) is str:
        return isolated(value)
    return number(value) if type(value) is int else str(value)


def msg(english: str, /, **blanks: object) -> Message:
    return Message((english,), (*blanks.items(),))


def msg_in(context: str, english: str, /, **blanks: object) -> Message:
    """For English that means two things, as "Hard" does for a bot and for a solo card."""
    return Message((english,), (*blanks.items(),), 1, context)


def plural(one: str, many: str, count: int, /, **blanks: object) -> Message:
    """The number fills the blank `{count}`."""
    return Message((one, many), (("count", count), *blanks.items()), count)


# French sets these off with a space.
_MARKS = {": ": msg_in("between facts", ": "), "; ": msg_in("between facts", "; ")}


def joined(parts: Iterable[object], between: str = " ") -> Text:
    """Whole sentences or separate facts, one after another. Empty parts are left out."""
    blanks = tuple((f"p{n}", part) for n, part in enumerate(parts) if part or type(part) is int)
    names = [f"{{{name}}}" for name, _ in blanks]
    if mark := _MARKS.get(between):
        return Message(("{mark}".join(names),), (*blanks, ("mark", mark))) if names else ""
    return Message((between.join(names),), blanks) if names else ""


def listed(items: Iterable[object]) -> Text:
    """As in "a, b and c"."""
    *others, last = tuple(items) or ("",)
    if not others:
        return joined([last])
    start = str(last).lower()  # Spanish changes its "and" before a word with the same sound
    if start.startswith(("i", "í", "hi")) and not start.startswith(("hia", "hie")):
        return msg_in("before i", "{others} and {last}", others=joined(others, ", "), last=last)
    return msg("{others} and {last}", others=joined(others, ", "), last=last)

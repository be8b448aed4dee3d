"""What the reference is made of. docs/house-rules.md lists every rule that is not printed."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from carnival.games.grand.model.editions import Edition
from carnival.text import Message, Text


class Ruling(NamedTuple):
    """The origin of a house rule that only some editions have."""

    holds: Callable[[Edition], bool]


class Prose(NamedTuple):
    """A topic that no card or city supplies. Each rule leads to its origin."""

    summary: Text
    related: tuple[str, ...]
    rules: Mapping[Message, str | Ruling]

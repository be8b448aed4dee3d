"""What the reference is made of. docs/house-rules.md lists every rule that is not printed."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.games.grand.model.editions import Edition
from carnival.text import Text


class Rule(NamedTuple):
    origin: str
    text: Text
    label: Text = ""
    holds: Callable[[Edition], bool] = lambda edition: True


class Topic(NamedTuple):
    title: Text
    symbol: str
    summary: Text
    related: tuple[str, ...]
    rules: tuple[Rule, ...]


def topic(title: Text, symbol: str, summary: Text, related: tuple[str, ...], *rules: Rule) -> Topic:
    return Topic(title, symbol, summary, related, rules)

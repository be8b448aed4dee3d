"""The games and saves that measurements start from."""

import json
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from carnival import registry
from carnival.core.match import Match
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats.exports import SavedGame
from carnival.games.grand.about import Options
from carnival.registry import think
from carnival.site.project import ROOT
from carnival.site.released import released_checkout
from carnival.web.runtime.history import LAST_PLACE
from carnival.web.storage.history_pages import PAGE, Entry, page_item
from carnival.web.storage.open_save import save_text
from carnival.web.storage.saved_games import FINISHED, PLAYING, UNPAGED
from carnival.web.storage.store import PREFIX

# The last release writes what both it and this one are given. It has a module of this name too.
_RELEASED = """
import json
from carnival.benchmark.scenes import *
from carnival.formats.links import result_link
def deal(seats, seed=1):
    return hartford(seats, seed)._replace(edition=2)
"""


def _running(checkout: Path, code: str, *arguments: str) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-E", "-c", code, *arguments]
    return subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE)


def milliseconds_in_both(code: str, *arguments: str) -> list[float]:
    """Code prints its processor time in seconds, here and in the last release at once."""
    both = [_running(checkout, code, *arguments) for checkout in (ROOT, released_checkout())]
    return [1000 * float(process.communicate()[0]) for process in both]


def by_release(expression: str) -> Any:
    code = f"{_RELEASED}print(json.dumps({expression}))"
    return json.loads(_running(released_checkout(), code).communicate()[0])


@cache
def table_for_four(to_round: int) -> dict[str, str]:
    """What localStorage holds at the start of that round in Hartford."""
    return dict(by_release(f"saved(played(deal(4), 'easy', to_round={to_round}))"))


def played(setup: Setup, level: str = "random", *, to_round: int | None = None) -> Match:
    """A game in which a bot has moved for every seat, to its end or to the start of a round."""
    match = registry.begin(setup)
    while not match.over and (to_round is None or match.state.round < to_round):
        match = match.play(*finish(think(match, level)))
    return match


def hartford(seats: int, seed: int = 1) -> Setup:
    """The city with the most modules and the most pieces."""
    return Setup("grand", seed, seats_for(*[""] * seats), Options(city="hartford"))


def saved(match: Match, number: int = 0) -> dict[str, str]:
    """What localStorage holds for a game. A visit opens one that is still in progress."""
    game = SavedGame(match.record, f"{number:012x}", 1_800_000_000 + number)
    text = save_text(game, match, 1)
    if match.over:
        return {PREFIX + FINISHED + game.id: text}
    return {PREFIX + PLAYING + game.id: text, PREFIX + LAST_PLACE: f"game {game.id}"}


def long_history(matches: Sequence[Match], count: int) -> dict[str, str]:
    """What localStorage holds after so many finished games, which repeat these matches."""
    texts = [
        save_text(SavedGame(match.record, "ID", 7), match, 1, packed=True) for match in matches
    ]
    entries = []
    for number in range(count - UNPAGED):
        game_id, time = f"{number:012x}", 1_800_000_000 + number
        text = texts[number % len(texts)].replace(
            '"ID","updated":7', f'"{game_id}","updated":{time}'
        )
        entries.append(Entry(time, game_id, text))
    pages = (page_item(entries[start : start + PAGE]) for start in range(0, len(entries), PAGE))
    storage = {PREFIX + key: text for key, text in pages}
    for number in range(count - UNPAGED, count):
        storage |= saved(matches[number % len(matches)], number)
    return storage

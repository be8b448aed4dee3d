"""What the shared screens know of The Grand Carnival's stored results and items."""

from collections.abc import Sequence
from typing import Any

from carnival.core.names import name_key
from carnival.games.grand.about import LEVELS
from carnival.games.grand.scoring.titles import REACHES, Title, title_for
from carnival.games.grand.ui.daily.deal import ON_TIME, PAST, SHAPE, streak_of
from carnival.games.grand.ui.puzzles import progress
from carnival.text import Text, msg, plural
from carnival.web.play.game_ui import Records, Visit
from carnival.web.storage.items import ItemKind
from carnival.web.storage.saved_games import id_for
from carnival.web.storage.summary import Summary


def title_of(game: Summary) -> Title | None:
    difficulty, finales = game.options.difficulty, game.options.finales
    if game.solo_score is None or difficulty not in LEVELS or finales not in ("", *REACHES):
        return None
    return title_for(game.solo_score, difficulty, finales)


def _medals(visit: Visit) -> Sequence[tuple[int, Text]]:
    count, streak = len(visit.stored(ON_TIME, SHAPE).keys()), streak_of(visit)
    return (
        (count, plural("daily challenge", "daily challenges", count)),
        (streak, plural("day in a row", "days in a row", streak)),
    )


def _both_packs(key: str, ours: Any, theirs: Any) -> dict[str, Any] | None:
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return None
    name = str(theirs.get("name", ""))
    alike = name_key(name) == name_key(str(ours.get("name", "")))
    return {id_for(f"{key} {theirs}"): theirs | {"name": f"{name[:28]} 2"} if alike else theirs}


def _both_visits(key: str, ours: Any, theirs: Any) -> dict[str, Any] | None:
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return None
    same = ours | {"number": 0} == theirs | {"number": 0}
    return {} if same else {f"{key}-{id_for(str(theirs))}": theirs}


_DAILY, _PACKS = ItemKind(msg("Daily challenge")), msg("Components")
RECORDS = Records(
    {
        ON_TIME: _DAILY,
        PAST: _DAILY,
        "campaign": ItemKind(msg("Campaign"), _both_visits),
        "lessons": ItemKind(msg("Lessons")),
        "packs": ItemKind(_PACKS, _both_packs),
        "pack-choice": ItemKind(_PACKS),
        "deleted-packs": ItemKind(_PACKS),
        progress.ITEMS: ItemKind(msg("Puzzles"), progress.merged),
        "pad": ItemKind(msg("Score pad")),
        "tips": ItemKind(msg("Tips")),
    },
    title_of,
    _medals,
)

"""What the shared screens know of The Grand Carnival's stored results and items."""

from collections.abc import Sequence
from typing import Any

from carnival.core.names import name_key
from carnival.games.grand.ui.campaign import visits
from carnival.games.grand.ui.campaign.tours import title_of
from carnival.games.grand.ui.daily.deal import ON_TIME, PAST, SHAPE, streak_of
from carnival.games.grand.ui.puzzles import progress
from carnival.text import Text, msg, plural
from carnival.web.play.game_ui import Records, Visit
from carnival.web.storage.items import ItemKind
from carnival.web.storage.saved_games import id_for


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


_DAILY, _PACKS = ItemKind(msg("Daily challenge")), msg("Components")
RECORDS = Records(
    {
        ON_TIME: _DAILY,
        PAST: _DAILY,
        visits.ITEMS: ItemKind(msg("Campaign"), visits.merged),
        "lessons": ItemKind(msg("Learn")),
        "packs": ItemKind(_PACKS, _both_packs),
        "pack-choice": ItemKind(_PACKS),
        "deleted-packs": ItemKind(_PACKS),
        progress.ITEMS: ItemKind(msg("Puzzles"), progress.merged),
        "pad": ItemKind(msg("Score pad")),
        "tips": ItemKind(msg("Learn")),
    },
    title_of,
    _medals,
)

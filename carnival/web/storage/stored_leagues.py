"""What this device keeps of each league. Totals are not kept: they come from replaying."""

from collections.abc import Collection
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import CarnivalError
from carnival.core.setup import Setup, flat_options
from carnival.text import Text
from carnival.web.storage.profile import Profile

ITEMS = "leagues"


class StoredLeague(NamedTuple):
    game: str = ""
    options: dict[str, str] = {}  # enough for a list to name it
    deal: str = ""  # the challenge or puzzle link that plays it
    links: tuple[str, ...] = ()  # merged into one whenever they have been checked
    tries: tuple[str, ...] = ()  # links of this device's own games, not merged yet
    own: tuple[str, ...] = ()  # the marks of the entries played here
    saves: tuple[str, ...] = ()  # the saves that have been looked at
    names: tuple[str, ...] = ()  # best first
    day: int = 0  # of the last change
    race: bool = False
    given_up: bool = False

    @property
    def title(self) -> Text:
        options = registry.options_from(self.game, self.options)
        return registry.about(self.game).title(self.game, options)

    @property
    def gathered(self) -> bool:
        """One friend's result alone is not yet a league."""
        return self.race or len(self.names) > 1 or len(self.links) > 1

    @property
    def uncovered(self) -> bool:
        return self.given_up or bool(self.own)


def for_deal(setup: Setup, deal: str) -> StoredLeague:
    texts = registry.about(setup.game).VERBATIM
    options = {k: v for k, v in flat_options(setup).items() if type(v) is str and k not in texts}
    return StoredLeague(setup.game, options, deal)


def _read(value: Any) -> StoredLeague | None:
    """None for anything that an edited or damaged file may have left."""
    try:
        fields: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in value.items()
        }
        league = StoredLeague(**fields)
        typed = all(type(a) is type(b) for a, b in zip(league, StoredLeague(), strict=True))
        lists = (part for part in league if isinstance(part, tuple))
        "".join([*league.options.values(), *(text for part in lists for text in part)])
        return league if typed and league.deal and league.title else None
    except (CarnivalError, AttributeError, TypeError):
        return None


def load(profile: Profile, key: str) -> StoredLeague | None:
    return _read(profile.items(ITEMS).get(key))


def save(profile: Profile, key: str, league: StoredLeague) -> None:
    if league != load(profile, key):
        profile.items(ITEMS).put(key, league._asdict())


def listed(profile: Profile) -> list[tuple[str, StoredLeague]]:
    """The latest first."""
    found = ((key, load(profile, key)) for key in profile.items(ITEMS).keys())  # noqa: SIM118
    shown = [(key, kept) for key, kept in found if kept and kept.gathered]
    return sorted(shown, key=lambda pair: pair[1].day, reverse=True)


def united(*lists: Collection[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for texts in lists for text in texts))


def merge_items(key: str, ours: Any, theirs: Any) -> dict[str, Any]:
    """For an import: two devices' copies of a league become one."""
    first, second = _read(ours), _read(theirs)
    if not (first and second):
        return {key: ours if first else theirs}
    both = first._replace(
        links=united(first.links, second.links),
        tries=united(first.tries, second.tries),
        own=united(first.own, second.own),
        names=max(first.names, second.names, key=len),
        race=first.race or second.race,
        given_up=first.given_up or second.given_up,
    )
    return {key: ours if both == first else both._asdict()}

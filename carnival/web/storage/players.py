"""The people who play on this device. Each has an identity, and a name that is only its label."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from carnival.core.identity import identity_from, is_identity
from carnival.core.names import clean_name, is_stock, name_key
from carnival.core.setup import MOST_RENAMES, Seat
from carnival.web.device import System
from carnival.web.storage.items import ItemStore
from carnival.web.storage.store import Store

MOST = 24
PEOPLE = "people"  # the name of the one item that holds the roster


def distinct(*names: object) -> list[str]:
    """Each real name once, in its first spelling."""
    found: dict[str, str] = {}
    for name in (clean_name(name) for name in names if isinstance(name, str)):
        if name and not is_stock(name):
            found.setdefault(name_key(name), name)
    return list(found.values())[:MOST]


class Label(NamedTuple):
    """Of two labels of one person, the greater is the later."""

    renames: int
    name: str


class Roster:
    """Everyone who has sat down here. `same` pairs the identities that are known to be one."""

    def __init__(self, stored: Any, old_name: str = "") -> None:
        stored = stored if isinstance(stored, dict) else {}
        labels, same = stored.get("labels"), stored.get("same")
        self.labels: dict[str, Label] = {}
        for person, label in labels.items() if isinstance(labels, dict) else ():
            match label:
                case [int(renames), str(name)] if (
                    is_identity(person) and 0 <= renames < MOST_RENAMES
                ):
                    self.labels[person] = Label(renames, "".join(distinct(name)))
        self.owner = owner if (owner := str(stored.get("owner"))) in self.labels else ""
        self.same: list[list[str]] = []
        self._groups = {person: {person} for person in self.labels}
        for pair in same if isinstance(same, list) else ():
            match pair:
                case [str(one), str(other)] if one in self.labels and other in self.labels:
                    self.same.append([one, other])
                    group = self._groups[one] | self._groups[other]
                    self._groups.update(dict.fromkeys(group, group))
        self.old_name = old_name  # the owner's, in the games from before there were identities
        if self.labels.get(self.owner, Label(0, "")) == (0, ""):
            self.labels[self.owner] = Label(0, old_name)
            self._groups.setdefault(self.owner, {self.owner})
        self._by_name = {name_key(self.label(p).name): p for p in reversed(self.labels)}
        self._by_name[name_key(self.me)] = self.owner

    def stored(self) -> dict[str, Any]:
        labels = {person: list(label) for person, label in self.labels.items() if person}
        return {"owner": self.owner, "labels": labels, "same": self.same}

    @property
    def me(self) -> str:
        return self.label(self.owner).name

    def label(self, person: str) -> Label:
        return max(self.labels[each] for each in self._groups[person])

    def called(self, name: str) -> str:
        """Whom this name means here, if anyone."""
        return self._by_name.get(name_key(name), "") if name else ""

    def key(self, seat: Seat) -> str:
        """The same for all the seats of one person. Without an identity, the name must do."""
        person = seat.person or self.called(seat.name)
        return min(self._groups.get(person, [person])) if person else f"={name_key(seat.name)}"

    def is_me(self, seat: Seat) -> bool:
        return bool(seat.person) and seat.person in self._groups[self.owner]

    def labelled(self, seats: Sequence[Seat], away: Collection[int] = ()) -> tuple[Seat, ...]:
        """A saved game's seats under the names that their people have now."""
        found = list(seats)
        for index, (seat, mine) in enumerate(zip(seats, self.was_mine(seats, away), strict=True)):
            if mine or (seat.person and seat.person in self.labels):
                seat = seat._replace(person=seat.person or self.owner)
                label = self.label(seat.person)
                if label.renames > seat.renames or (label.name and is_stock(seat.name)):
                    name = label.name or f"Player {index + 1}"
                    seat = seat._replace(name=name, renames=label.renames)
                found[index] = seat
        return tuple(found)

    def was_mine(self, seats: Sequence[Seat], away: Collection[int]) -> Iterator[bool]:
        """For seats with no identity: the owner's old name, or nobody's name and nobody else."""
        alone = sum(not seat.bot for seat in seats) == 1
        for index, seat in enumerate(seats):
            if seat.person or seat.bot or index in away:
                yield False
            elif is_stock(seat.name):
                yield alone
            else:
                yield bool(self.old_name) and name_key(seat.name) == name_key(self.old_name)


def merge_rosters(key: str, ours: Any, theirs: Any) -> dict[str, Any]:
    """For an import. Only on two devices of one owner does a shared name mean a shared person."""
    here, there = Roster(ours), Roster(theirs)
    named_alike = bool(here.me) and name_key(here.me) == name_key(there.me)
    same = here.same + [pair for pair in there.same if pair not in here.same]
    if named_alike or here.is_me(Seat("", "", person=there.owner)):
        for person in filter(None, there.labels):
            namesake = here.called(there.label(person).name)
            if namesake and person not in here.labels and namesake not in there.labels:
                same.append([namesake, person])
    for person, label in there.labels.items():
        here.labels[person] = max(label, here.labels.get(person, label))
    return {key: here.stored() | {"owner": here.owner or there.owner, "same": same}}


class Players:
    def __init__(self, store: Store, system: System) -> None:
        self._settings, self._people = ItemStore(store, "settings"), ItemStore(store, PEOPLE)
        self._system = system

    @property
    def roster(self) -> Roster:
        return Roster(self._people.get("all"), "".join(distinct(self._settings.get("name"))))

    @property
    def me(self) -> str:
        """Whose device this is, or nothing if they have not said."""
        return self.roster.me

    @property
    def names(self) -> list[str]:
        """`me`, and then whoever played last."""
        return distinct(self.me, *self._others())

    def set_me(self, name: str, *, introducing: bool = False) -> None:
        """May be called for each letter typed.

        An owner who had no name is `introducing` themselves, and is whoever has that name here.
        """
        name, before = "".join(distinct(name)), self.me
        if name == before:
            return
        roster = self._owned()
        if introducing or not before:
            roster.same = [pair for pair in roster.same if pair[0] != roster.owner]
            others = (person for person in roster.labels if person != roster.owner and name)
            alike = (p for p in others if name_key(roster.labels[p].name) == name_key(name))
            roster.same += [[roster.owner, person] for person in alike][:1]
        else:
            self.forget(before)
        roster.labels[roster.owner] = Label(roster.label(roster.owner).renames + 1, name)
        self._keep(roster)

    def seated(self, seat: Seat) -> Seat:
        """With the identity of whoever has its name here. A nameless seat is the owner's."""
        name, roster = "".join(distinct(seat.name)), self.roster
        if not name or name_key(name) == name_key(roster.me):
            roster = self._owned()
            person = roster.owner
        elif not (person := roster.called(name)):
            person = identity_from(self._system.entropy())
            roster.labels[person] = Label(0, name)
            self._keep(roster)
            return seat._replace(person=person, renames=0)
        label = roster.label(person)
        name = name or label.name or seat.name
        return seat._replace(name=name, person=person, renames=label.renames)

    def identified(self, seats: Sequence[Seat], away: Collection[int] = ()) -> tuple[Seat, ...]:
        """The seats of a new game. A friend by link brings their own identity."""
        found, roster = list(seats), self.roster
        here = [index for index, seat in enumerate(seats) if not seat.bot and index not in away]
        nameless = [index for index in here if not distinct(seats[index].name)]
        for index in here:
            seat, alone = seats[index], len(here) == 1
            if seat.person and seat.person in roster.labels:
                continue
            # Whoever plays a friend's deal again does not become that friend.
            name = f"Player {index + 1}" if seat.person and alone else seat.name
            found[index] = Seat(name, seat.colour)
            if index not in nameless or alone or (index == nameless[0] and not roster.me):
                found[index] = self.seated(found[index])
        return tuple(found)

    def own(self, seats: Sequence[Seat], away: Collection[int] = ()) -> tuple[Seat, ...]:
        """As `Roster.labelled`, for a game that may be shared: an old seat of the owner's gets an
        identity."""
        roster = self.roster
        if not roster.owner and any(roster.was_mine(seats, away)):
            roster = self._owned()
        return roster.labelled(seats, away)

    def hear_of(self, seats: Sequence[Seat]) -> None:
        """A game from elsewhere may bring the new name of someone who is known here."""
        if renamed := [seat for seat in seats if seat.person and seat.renames]:
            roster = self.roster
            for seat in (seat for seat in renamed if seat.person in roster.labels):
                if seat.renames > roster.label(seat.person).renames:
                    roster.labels[seat.person] = Label(seat.renames, "".join(distinct(seat.name)))
                    self._keep(roster)

    def takes(self, key: str, value: object) -> bool:
        """Before an item is imported: an owner with a name stays the owner. True if that is all."""
        if self.me and key in ("settings/name", f"{PEOPLE}/all"):
            self._owned()
            if key == "settings/name" and name_key(str(value)) != name_key(self.me):
                if value != self._settings.get("name"):
                    self.remember(*self._others(), *distinct(value))
                return True
        return False

    def remember(self, *names: str) -> None:
        if (known := distinct(*names, *self._others())) != self._others():
            self._settings.put("players", known)

    def forget(self, name: str) -> None:
        if (kept := [n for n in self._others() if name_key(n) != name_key(name)]) != self._others():
            self._settings.put("players", kept)

    def _owned(self) -> Roster:
        """The owner gets an identity when one is first needed."""
        if not (roster := self.roster).owner:
            roster.owner = identity_from(self._system.entropy())
            roster.labels[roster.owner] = roster.labels[""]
            self._keep(roster)
            return Roster(roster.stored(), roster.old_name)
        return roster

    def _keep(self, roster: Roster) -> None:
        self._people.put("all", roster.stored())

    def _others(self) -> list[str]:
        names = self._settings.get("players")
        return distinct(*names) if isinstance(names, list) else []

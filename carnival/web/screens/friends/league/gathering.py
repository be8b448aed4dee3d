"""Checks a league's links and this device's own games in slices, and stores them merged."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from carnival.core.errors import BadLink, CarnivalError, TooLarge
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.formats import envelope, leagues, links
from carnival.formats.leagues import Entry, League
from carnival.text import Text, joined, listed, msg
from carnival.web.html import Child, h
from carnival.web.runtime.screen import Effects
from carnival.web.storage import stored_leagues
from carnival.web.storage.open_save import open_save
from carnival.web.storage.players import Players
from carnival.web.storage.profile import Profile
from carnival.web.storage.saved_games import id_for
from carnival.web.storage.stored_leagues import StoredLeague
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

_TRIES_ALWAYS_SHOWN = 2  # later ones are added only when they are the player's best


class Checked(Action):
    done: int
    games: int


class Found(NamedTuple):
    key: str
    league: League | None = None
    checked: tuple[str, ...] = ()  # the stored links that `league` has taken in
    own: tuple[str, ...] = ()
    saves: tuple[str, ...] = ()
    problems: tuple[Text, ...] = ()  # what was not taken, and why

    def adding(self, more: League) -> "Found":
        league, left = leagues.with_room_for(self.league, more)
        return self._replace(league=league).without(*left)

    def without(self, *reasons: Text) -> "Found":
        return self._replace(problems=(*self.problems, *reasons))

    def adding_own(self, match: Match, opening: int) -> "Found":
        """A game played here, numbered after its player's earlier tries."""
        (entry,) = (more := League.of(match, opening)).entries
        known = [e for e in (self.league.entries if self.league else ()) if mark(e) in self.own]
        if mark(entry) not in self.own:
            *others, who = leagues.whose([*known, entry])
            pairs = zip(known, others, strict=True)
            earlier = [e.total for e, other in pairs if other == who and e.number != entry.number]
            if len(earlier) >= _TRIES_ALWAYS_SHOWN and entry.total <= max(earlier):
                return self
            entry = entry._replace(attempt=len(earlier) + 1)
        found = self.adding(more._replace(entries=(entry,)))
        return found._replace(own=stored_leagues.united(self.own, [mark(entry)]))


Checking = Generator[Action | None, None, Found]


class Gathered(Action):
    found: Found


def mark(entry: Entry) -> str:
    return id_for(ascii(f"{entry.match.id or entry.name} {entry.number:x}"))


def own_games(profile: Profile, seed: int) -> Iterator[tuple[Summary, Match]]:
    """The finished games on a seed that people here have played, the first one first."""
    for game in reversed(profile.games.finished_on(seed)):
        if game.people and not game.by_link:
            try:
                yield game, open_save(profile.games, game.id).match
            except CarnivalError:
                continue


def keep_link(profile: Profile, text: str, *, own: bool = False) -> str:
    """Store a link before it is checked, so that leaving meanwhile loses nothing. Gives its key."""
    start, link = leagues.start_of(text), envelope.read(text).link
    key = leagues.league_key(start.setup, start.record.moves)
    if not (kept := stored_leagues.load(profile, key)):
        challenge = links.challenge_link(links.for_one(start.setup))
        deal = links.puzzle_link(start) if start.moves else challenge
        kept = stored_leagues.for_deal(start.setup, deal)
    if own:
        kept = kept._replace(tries=stored_leagues.united(kept.tries, [link]))
    else:
        kept = kept._replace(links=stored_leagues.united(kept.links, [link]))
    stored_leagues.save(profile, key, kept)
    return key


def own_try(profile: Profile, match: Match) -> Match:
    """A lone game that has no save, as the owner's. The same ending of theirs is the same game."""
    seat = profile.players.seated(Seat("Player 1", match.setup.seats[0].colour))
    return links.signed(match, 0, seat)._replace(id=id_for(f"{seat.person} {match.record.moves}"))


def note_try(profile: Profile, match: Match, opening: int) -> None:
    """Add a game that has no save, as a puzzle's ending, if this device has its league."""
    if stored_leagues.load(profile, League.of(match, opening).key):
        keep_link(profile, League.of(own_try(profile, match), opening).link(), own=True)


def _taking(found: Found, link: str, own: bool) -> Checking:
    """A link that fails is left out, with its reason. The rest stands."""
    try:
        more = yield from leagues.reading(link, Checked)
        if found.key != more.key:
            raise BadLink(leagues.DIFFERENT)
        if own:
            return found.adding_own(more.entries[0].match, len(more.opening))
        return found.adding(more)
    except CarnivalError as error:
        return found.without(error.reason)


def _gathering(profile: Profile, key: str, known: League | None) -> Checking:
    if not (kept := stored_leagues.load(profile, key)):
        return Found(key)
    found = Found(key, known, kept.links + kept.tries, kept.own, kept.saves)
    for link in found.checked:
        if not (known and link == known.link() and link not in kept.tries):
            found = yield from _taking(found, link, link in kept.tries)
    return (yield from _with_own_games(profile, found, kept.deal))


def _with_own_games(profile: Profile, found: Found, deal: str) -> Checking:
    """Finished games join by themselves, and follow their players' changes of name."""
    try:
        for game, match in own_games(profile, links.open_link(deal).setup.seed):
            if game.id not in found.saves and leagues.league_key(match.setup) == found.key:
                found = found.adding_own(match, 0)._replace(saves=(*found.saves, game.id))
            yield None
        if found.league:
            league, own = relabelled(found.league, found.own, profile.players)
            found = found._replace(league=league, own=stored_leagues.united(found.own, own))
    except CarnivalError as error:
        return found.without(error.reason)
    return found


def relabelled(league: League, own: Sequence[str], players: Players) -> tuple[League, list[str]]:
    """With this device's people under today's names, and their marks, wherever the owner played."""
    entries, marks = [], []
    for entry in league.entries:
        if mark(entry) in own or players.roster.is_me(entry.player):
            entry = entry.under(players.own(entry.match.setup.seats)[entry.seat])
            marks.append(mark(entry))
        entries.append(entry)
    return leagues.merged(league._replace(entries=tuple(entries))), marks


def _stored(found: Found, fx: Effects) -> StoredLeague | None:
    """The checked links give way to one. Any that another tab has added meanwhile stay."""
    if not (before := stored_leagues.load(fx.profile, found.key)):
        return None
    rows, link = (found.league.standings(), [found.league.link()]) if found.league else ([], [])
    names = tuple(row.entry.player.name for row in rows)
    kept = before._replace(
        links=stored_leagues.united(link, [x for x in before.links if x not in found.checked]),
        tries=tuple(other for other in before.tries if other not in found.checked),
        own=stored_leagues.united(before.own, found.own),
        saves=stored_leagues.united(before.saves, found.saves),
        names=names,
        day=before.day if names == before.names else fx.env.today(),
    )
    if not (kept.links or kept.tries or kept.race):
        fx.profile.items(stored_leagues.ITEMS).remove(found.key)
        return None
    stored_leagues.save(fx.profile, found.key, kept)
    return kept


class Gathering(NamedTuple):
    """The part of a screen that keeps a league up to date."""

    found: Found
    kept: StoredLeague | None = None
    telling: bool = False  # whether to say what the links being checked have added
    progress: Checked | None = None

    @property
    def league(self) -> League | None:
        return self.found.league

    def view(self) -> Child:
        if not self.progress:
            return None
        done, games = self.progress.done, self.progress.games
        words = msg("Checking game {number} of {games}…", number=done + 1, games=games)
        return h.label["league-progress"](words, h.progress(value=done, max=games))

    def started(self, fx: Effects) -> "Gathering":
        fx.tasks.run(_gathering(fx.profile, self.found.key, self.league), Gathered)
        return self._replace(progress=self.progress or Checked(0, 1))

    def given(self, link: str, fx: Effects) -> "Gathering":
        if leagues.key_in(link) != self.found.key:
            raise BadLink(leagues.DIFFERENT)
        keep_link(fx.profile, link)
        return self.started(fx)._replace(telling=True)

    def update(self, action: Action, fx: Effects) -> "Gathering | None":
        match action:
            case Checked():
                return self._replace(progress=action)
            case Gathered(found):
                try:
                    kept = _stored(found, fx)
                except TooLarge as error:
                    return Gathering(self.found.without(error.reason), self.kept)
                if found.problems or self.telling:
                    news = self.telling and _news(self.league, found.league, found.problems)
                    fx.messages.toast(joined((news, *found.problems[:1])))
                return Gathering(found, kept)
        return None

    def given_up(self, fx: Effects) -> "Gathering":
        if kept := stored_leagues.load(fx.profile, self.found.key):
            stored_leagues.save(fx.profile, self.found.key, kept := kept._replace(given_up=True))
        return self._replace(kept=kept or self.kept)


def _news(before: League | None, after: League | None, problems: Sequence[Text]) -> Text:
    known = set(map(mark, before.entries)) if before else set()
    new = [e.player.name for e in (after.entries if after else ()) if mark(e) not in known]
    if not new:
        return "" if problems else msg("That game is in the standings already.")
    return msg("Added: {names}.", names=listed(map(shown_name, new)))

"""The standings of one deal: play it, gather more results, pass it on."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from carnival import registry
from carnival.core.errors import BadFile
from carnival.core.names import shown_name
from carnival.formats import envelope, leagues, links
from carnival.formats.leagues import Entry, League, Standing
from carnival.text import Text, joined, msg
from carnival.web import routes
from carnival.web.actions import Entered, Refreshed, Say
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, icon, icon_button, notice, page, qr_code
from carnival.web.play.progress import guided
from carnival.web.play.starting import take_up
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.friends.league.gathering import (
    Found,
    Gathering,
    keep_link,
    mark,
    relabelled,
)
from carnival.web.screens.friends.links import PasteDialog, Received, Scan, route_for
from carnival.web.screens.friends.share import CHANGED_COMPONENTS, read_aloud, sharing, show_signed
from carnival.web.storage import stored_leagues
from carnival.web.values import Action

COVERED = msg("Their games stay covered until you have played this deal or given up.")


class Play(Action):
    pass


class PassOn(Action):
    pass


class AddResult(Action):
    pass


class Look(Action):
    row: int


class GiveUp(Action):
    pass


class Deal(NamedTuple):
    """What the league plays, as its stored link tells it."""

    title: Text
    facts: Text
    url: str
    code: str  # to read aloud, if there is one
    changed: bool
    puzzle: bool


def _deal(link: str, fx: Effects) -> Deal:
    kind, match, _ = links.read(link)
    setup, about, puzzle = match.setup, registry.about(match.setup.game), kind == envelope.PUZZLE
    title, changed = registry.title(setup), links.changed_components(setup)
    facts = title != about.NAME and about.NAME, about.level(setup.options), puzzle and msg("Puzzle")
    code = "" if puzzle or changed else links.short_code(setup)
    return Deal(title, joined(facts, " · "), fx.files.url(link), code, changed, puzzle)


class LeagueScreen(NamedTuple):
    gathering: Gathering
    deal: Deal | None = None
    link: str = ""
    me: str = ""  # the owner's name, as the standings have it

    @property
    def route(self) -> routes.League:
        return routes.League(self.gathering.found.key)

    @property
    def rows(self) -> list[Standing]:
        return self.gathering.league.standings() if self.gathering.league else []

    @property
    def own(self) -> list[Entry]:
        """The best first."""
        marks = self.gathering.found.own
        return [row.entry for row in self.rows if mark(row.entry) in marks]

    def view(self) -> Page:
        kept, problems = self.gathering.kept, self.gathering.found.problems
        race = bool(kept and kept.race)
        title = msg("Race at the table") if race else msg("League")
        body: Child = self.gathering.view(), [notice(text, "warning") for text in problems]
        if not (kept and self.deal):
            return Page("league", page(title, card("", body), kind="narrow"), title)
        parts = h.div["league"](self._standings(self.deal, body), race and _start_line(self.deal))
        kind = "" if race else "narrow"
        return Page("league", page(title, parts, buttons=self._ways(race), kind=kind), title)

    def _standings(self, deal: Deal, news: Child) -> Html:
        kept, rows = self.gathering.kept, self.rows
        uncovered = bool(kept and kept.uncovered)

        def look(index: int) -> Html:
            name = shown_name(rows[index].entry.player.name)
            label = msg("See the game of {name}", name=name)
            if uncovered:
                return icon_button("eye", label, Look(index), "quiet")
            return icon_button("lock", label, Say(COVERED), "quiet")

        give_up = button(msg("Give up and look"), GiveUp(), "quiet", icon_name="eye")
        results = (
            _standings_list(rows, self.gathering.found.own, look),
            not uncovered and h.div["league-covered"](h.p["soft small"](COVERED), give_up),
            h.p["soft small"](msg("Checked by replaying every move.")),
        )
        nobody = msg("No results yet. When you finish, tap Share, and scan your code here.")
        return h.section["card league-standings"](
            h.h2(deal.title),
            deal.facts and h.p["eyebrow"](deal.facts),
            deal.changed and notice(CHANGED_COMPONENTS),
            news,
            results if rows else not self.gathering.progress and h.p["soft"](nobody),
            data_league=self.link or None,
        )

    def _ways(self, race: bool) -> Child:
        played = bool(self.own)
        label, look = (msg("Try again"), "") if played else (msg("Play this deal"), "primary")
        add = msg("Scan a result") if race else msg("Add a result")
        return (
            button(label, Play(), "" if race else look, icon_name="play", forward=not played),
            button(add, AddResult(), "go" if race else "", icon_name="scan"),
            self.link
            and button(msg("Pass it on"), PassOn(), "primary" * played, icon_name="share"),
        )

    def update(self, action: Action, fx: Effects) -> "LeagueScreen | None":
        gathering = self.gathering
        match action:
            case Entered():
                return self._replace(gathering=gathering.started(fx))
            case Refreshed() if self._changed_elsewhere(fx):
                return self._replace(gathering=gathering.started(fx))
            case Received(link):
                return self._replace(gathering=gathering.given(link, fx))
            case GiveUp():
                return self._replace(gathering=gathering.given_up(fx))
            case Play():
                self._play(fx)
            case Look(row):
                fx.nav.open(self._game(self.rows[row].entry))
            case AddResult():
                fx.nav.show(PasteDialog(gathering=True))
                if gathering.kept and gathering.kept.race:
                    fx.tasks.send(Scan())
            case PassOn() if self.deal and gathering.league:
                self._pass_on(self.deal, gathering.league, fx)
            case _:
                changed = gathering.update(action, fx)
                return changed and self._with(changed, fx)
        return self

    def _pass_on(self, deal: Deal, league: League, fx: Effects) -> None:
        def signed() -> str:
            players = fx.profile.players
            return relabelled(league, self.gathering.found.own, players)[0].link(players.me)

        text = msg("Our league in {game}. Play it, and pass it on.", game=deal.title)
        whole = joined((text, deal.changed and CHANGED_COMPONENTS))
        show_signed(fx, sharing(fx, msg("Pass it on"), signed(), whole), signed)

    def _changed_elsewhere(self, fx: Effects) -> bool:
        kept, now = self.gathering.kept, stored_leagues.load(fx.profile, self.gathering.found.key)
        changed = kept and now and (kept.links, self.me) != (now.links, fx.profile.players.me)
        return bool(changed and not self.gathering.progress)

    def _with(self, gathering: Gathering, fx: Effects) -> "LeagueScreen":
        if gathering.progress or not gathering.kept:
            return self._replace(gathering=gathering)
        link = gathering.kept.links[0] if gathering.league else ""
        deal = self.deal or _deal(gathering.kept.deal, fx)
        return LeagueScreen(gathering, deal, link, fx.profile.players.me)

    def _game(self, entry: Entry) -> routes.Result:
        """Beside the best game played here, where the two can be compared."""
        own = next((e for e in self.own if e != entry and e.seat == entry.seat), None)
        if own and entry not in self.own:
            return routes.Result(own.match.record, entry.match.record)
        return routes.Result(entry.match.record)

    def _play(self, fx: Effects) -> None:
        kept, key = self.gathering.kept, self.gathering.found.key
        if not (kept and self.deal):
            return
        if self.deal.puzzle:
            return fx.nav.open(route_for(kept.deal, fx))
        setup, rival = links.open_link(kept.deal).setup, ""
        if best := next((row.entry for row in self.rows if row.entry not in self.own), None):
            setup, rival = links.for_one(best.match.setup, best.seat), links.result_link(best.match)
        fx.nav.restart(
            take_up(fx, setup, lambda notes: notes._replace(league=key, rival=notes.rival or rival))
        )


def _remarks(row: Standing, own: bool) -> Text:
    again = msg("Second try") if row.attempt == 2 else msg("Try {number}", number=row.attempt)
    remarks = (
        own and msg("You"),
        row.attempt > 1 and again,
        bool(row.entry.player.bot) and msg("Bot"),
        guided(row.entry.match.hints),
    )
    return joined(remarks, " · ")


def _standings_list(
    rows: Sequence[Standing], own: Collection[str], tool: Callable[[int], Child]
) -> Html:
    """`tool` gives the control for each row, by its index."""

    def item(index: int, row: Standing) -> Html:
        entry, mine = row.entry, mark(row.entry) in own
        leads = row.place == 1 and len(rows) > 1
        points = registry.about(entry.match.setup.game).points(entry.total)
        remarks = _remarks(row, mine)
        return h.li["league-row", mine and "own", leads and "leads"](
            h.span["league-place"](row.place),
            h.span["league-name"](
                h.strong(h.bdi(shown_name(entry.player.name)), leads and icon("trophy")),
                remarks and h.small(remarks),
            ),
            h.span["league-total"](h.span(entry.total, aria_hidden=True), h.span["unseen"](points)),
            tool(index),
            id=f"entry-{mark(entry)}",
            data_standing=entry.total,
        )

    items = (item(index, row) for index, row in enumerate(rows))
    return h.ol["league-rows plain"](items, aria_label=msg("Standings"))


def _start_line(deal: Deal) -> Html:
    return h.section["card league-start"](
        h.h2(msg("Scan to play")),
        qr_code(deal.url),
        h.p(msg("Everyone plays this deal on their own phone, all at once.")),
        read_aloud(deal.code),
    )


def open_league(route: routes.League, fx: Effects) -> LeagueScreen:
    key = keep_link(fx.profile, route.link, own=route.mine) if route.link else route.key
    if not stored_leagues.load(fx.profile, key):
        raise BadFile(msg("This league is no longer on this device."))
    return LeagueScreen(Gathering(Found(key)))


def open_race(route: routes.Race, fx: Effects) -> LeagueScreen:
    setup = links.open_link(route.link).setup
    key = leagues.league_key(setup)
    kept = stored_leagues.load(fx.profile, key) or stored_leagues.for_deal(setup, route.link)
    stored_leagues.save(fx.profile, key, kept._replace(race=True, day=fx.env.today()))
    return open_league(routes.League(key), fx)

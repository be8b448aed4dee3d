"""The Grand Carnival's half of the set-up screen: city, solo levels, modules and components."""

from typing import NamedTuple, Self

from carnival.core.setup import Setup
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model.editions import Edition, edition_numbered
from carnival.games.grand.model.modules import MODULES, module_name
from carnival.games.grand.ui import pickers, routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.reference.modules import MODULE_TOPICS
from carnival.text import Text, msg
from carnival.web.actions import Close, Entered, Open, Refreshed
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import button, card, choices, dialog, notice
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

_COMPONENTS = msg("Components")
Packs = dict[str, tuple[Text, str]]  # each one's name, and its text in a set-up


class Components(Action):
    pass


class PickPack(Action):
    key: str


class Wishes(NamedTuple):
    """What was asked for, which the seats and the city may overrule for now."""

    city: str
    modules: frozenset[str]
    difficulty: str
    finales: str
    pack: str
    usual_pack: str
    touched: str = ""  # the module that the words are about


class PackDialog(NamedTuple):
    packs: Packs
    chosen: str

    def view(self) -> Html:
        names = [(key, name) for key, (name, _) in self.packs.items()]
        body = h.div["pack-choice"](choices(_COMPONENTS, PickPack, names, self.chosen))
        packs = button(msg("My packs"), Open(routes.Packs()), icon_name="tiles")
        return dialog(_COMPONENTS, body, (packs, button(msg("Done"), Close(), "go")))

    def update(self, action: Action, fx: Effects) -> Self | None:
        return self._replace(chosen=action.key) if isinstance(action, PickPack) else None


class GrandOptions(NamedTuple):
    work: Wishes
    notes: Notes
    edition: Edition
    packs: Packs = {}

    @property
    def city(self) -> City:
        return city_named(self.work.city, self.edition)

    def seat_range(self) -> tuple[int, int]:
        return 1 if self.city.solo else 2, 4

    def applied(self, setup: Setup) -> Setup:
        wishes, alone = self.work, len(setup.seats) == 1
        on = (m for m in MODULES if m in wishes.modules or self._why_kept(m, alone))
        difficulty = wishes.difficulty if alone and self.city.thresholds else ""
        finales = wishes.finales if alone else ""
        options = about.Options(wishes.city, tuple(on), difficulty, finales, wishes.pack)
        return setup._replace(options=options)

    def _why_kept(self, module: str, alone: bool) -> Text:
        return pickers.why_kept(module, self.city, self.work.modules, self.work.finales * alone)

    def update(self, action: Action, setup: Setup, fx: Effects) -> Self | None:
        wishes = self.work
        match action:
            case Entered() | Refreshed():
                return self.with_packs(fx)
            case pickers.PickCity(city):
                if city != wishes.city:
                    usual = frozenset(CITIES[city].modules)
                    wishes = wishes._replace(city=city, modules=usual, touched="")
            case pickers.Module(module):
                wishes = wishes._replace(touched=module)
                if why := self._why_kept(module, len(setup.seats) == 1):
                    fx.messages.toast(why)
                else:
                    wishes = wishes._replace(modules=wishes.modules ^ {module})
            case pickers.Difficulty(difficulty):
                wishes = wishes._replace(difficulty=difficulty)
            case pickers.Finales(level):
                wishes = wishes._replace(finales=level)
            case Components():
                fx.nav.show(PackDialog(self.packs, self._pack_in_use()))
            case PickPack(key):
                wishes = wishes._replace(pack=self.packs[key][1])
            case pickers.Rules(topic):
                fx.nav.open(routes.Reference(topic, wishes.pack, self.edition.number))
            case _:
                return None
        return self._replace(work=wishes)

    def with_packs(self, fx: Effects) -> Self:
        """As they now stand: the editor may have changed one, or chosen another."""
        wishes, packs = self.work, Packs({"built-in": (msg("Built-in"), "")})
        for own in stored.everything(fx.profile):
            if not own.problems:
                packs[own.key] = own.name, differences(own.pack, self.edition)
        if wishes.usual_pack != (usual := stored.chosen_text(fx.profile, self.edition)):
            wishes = wishes._replace(pack=usual, usual_pack=usual)
        if wishes.pack not in (text for _, text in packs.values()):
            packs["as-before"] = msg("As before"), wishes.pack
        return self._replace(work=wishes, packs=packs)

    def _pack_in_use(self) -> str:
        return [key for key, (_, text) in self.packs.items() if text == self.work.pack][-1]

    def tools(self) -> Child:
        label = self.packs[self._pack_in_use()][0] if self.work.pack else _COMPONENTS
        action = Components() if len(self.packs) > 1 else Open(routes.Packs())
        return button(label, action, icon_name="tiles")

    def view(self, setup: Setup) -> Html:
        return fragment(self._cities(setup), self._modules(setup))

    def _cities(self, setup: Setup) -> Html:
        city = self.city
        touring = self.notes.origin == "campaign" and bool(city.place)
        told = h.div["city-about"](
            touring and poster(city.id),
            h.p["grow"](h.b(city.name, "."), " ", city.theme, h.small["soft"](self._ours())),
            button(msg("Scoring"), pickers.Rules(city.id), icon_name="book"),
        )
        short = not city.solo and sum(not seat.bot for seat in setup.seats) < 2
        advice = msg("{city} needs an opponent: a bot, or another person.", city=city.name)
        posters = not touring and pickers.city_picker(city.id)
        return card(msg("City"), (posters, told, short and notice(advice)))

    def _ours(self) -> Text:
        """Owners of the box should know before they start where it differs."""
        line = next((line.label for line in self.city.lines if line.figures), None)
        if not line or self.work.pack:
            return msg("The base game's tricks are our stand-ins.")
        return msg(
            "The base game's tricks are our stand-ins, as are the points for {line}: "
            "see Components.",
            line=line,
        )

    def for_seats(self, setup: Setup) -> Child:
        if len(setup.seats) > 1:
            return None
        titled = bool(self.city.thresholds)
        untitled = msg("The base game is played for points. Pick a city to earn a title.")
        goals = pickers.difficulty_picker(self.work.difficulty) if titled else h.p["soft"](untitled)
        finales = pickers.finales_picker(self.work.finales, titled)
        return h.div["setup-alone"](card(msg("Playing alone"), (goals, finales)))

    def _modules(self, setup: Setup) -> Html:
        """A switch for each, and words for the last one touched or else the first one kept on."""
        wishes, alone = self.work, len(setup.seats) == 1
        kept = {module: self._why_kept(module, alone) for module in MODULES}
        told = wishes.touched or next(filter(kept.get, MODULES), MODULES[0])
        switches = pickers.module_picker(self.city, wishes.modules, wishes.finales * alone)
        words = h.p(h.b(module_name(told), "."), " ", MODULE_TOPICS[told].summary, " ", kept[told])
        rules = button(msg("Rules"), pickers.Rules(told), icon_name="book")
        return card(msg("Modules"), (switches, h.div["city-about"](words, rules)))


def open_options(setup: Setup, notes: Notes, work: Wishes | None, fx: Effects) -> GrandOptions:
    options, edition = about.options_of(setup), edition_numbered(setup.edition)
    city, usual = city_named(options.city or "base"), stored.chosen_text(fx.profile, edition)
    wishes = work or Wishes(
        city.id,
        frozenset(city.modules if options.modules is None else options.modules),
        options.difficulty or "normal",
        options.finales,
        options.pack if options.city else usual,
        usual,
    )
    return GrandOptions(wishes, notes, edition).with_packs(fx)

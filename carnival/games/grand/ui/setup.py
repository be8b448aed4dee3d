"""The Grand Carnival's half of the set-up screen: city, solo levels, modules and components."""

from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model import modules
from carnival.games.grand.model.modules import MODULES, NEEDS, module_name
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.packs import chosen_pack, stored
from carnival.games.grand.ui.reference.reference_rules import MODULES as MODULE_TOPICS
from carnival.web.html.widgets import (
    button,
    card,
    choices,
    control,
    dialog,
    drawing,
    escape,
    icon,
    notice,
)
from carnival.web.screen import Host
from carnival.web.table import Options

# How a city's scoring comes to need a module.
_NEEDED_FOR = {
    modules.DOUBLES: "to clear its mallets",
    modules.MINIS: "to clear its mallets",
    modules.GOLDEN: "to score golden tickets",
    modules.CLOWNS: "to score clowns",
    modules.PEANUTS: "to score peanuts",
    modules.ENORMOUS: "to score size 6",
    modules.FINALES: "to score finales",
}


class GrandOptions(Options):
    """Keeps what was wished for apart from what the seats and the city allow just now."""

    def __init__(self, host: Host, setup: Setup, notes: dict[str, str]) -> None:
        options = about.options_of(setup)
        self.city = city_named(options.city or "base")
        self.wanted = set(self.city.modules if options.modules is None else options.modules)
        self.difficulty, self.level = options.difficulty or "normal", options.finales
        self.usual = chosen_pack(host)
        self.pack = options.pack if options.city else differences(self.usual)
        self.packs: dict[str, tuple[str, str]] = {}
        self.touched = ""  # a module
        super().__init__(host, setup, notes)

    @property
    def setup(self) -> Setup:
        options = about.Options(
            city=self.city.id,
            modules=tuple(module for module in MODULES if self._on(module)),
            difficulty=self.difficulty if self.alone and self.city.thresholds else "",
            finales=self.level if self.alone else "",
            pack=self.pack,
        )
        return self._setup._replace(options=options)

    @setup.setter
    def setup(self, setup: Setup) -> None:
        self._setup = setup

    @property
    def alone(self) -> bool:
        return len(self._setup.seats) == 1

    def seat_range(self) -> tuple[int, int]:
        return 1 if self.city.solo else 2, 4

    def enter(self) -> None:
        """Also on coming back from the editor, where packs may have been changed or chosen."""
        playable = [own for own in stored.everything(self.host) if not own.problems]
        self.packs = {"built-in": ("Built-in", "")}
        self.packs |= {own.key: (own.name, differences(own.pack)) for own in playable}
        if self.usual != (usual := chosen_pack(self.host)):
            self.usual, self.pack = usual, differences(usual)
        if self.pack not in (text for _, text in self.packs.values()):
            self.packs["as-before"] = ("As before", self.pack)

    def _on(self, module: str) -> bool:
        return module in self.wanted or bool(self._why_kept(module))

    def _why_kept(self, module: str) -> str:
        for other, needed in NEEDS.items():
            if module == needed and (other in self.wanted or other in self.city.required):
                return f"Kept on: {str(module_name(other)).lower()} cannot be built without it."
        if module in self.city.required:
            return f"Kept on: {self.city.name} needs it {_NEEDED_FOR[module]}."
        if module == modules.FINALES and self.level and self.alone:
            return "Kept on: you chose a level of solo finales."
        return ""

    def on_city(self, city_id: str) -> None:
        if city_id != self.city.id:
            self.city, self.touched = city_named(city_id), ""
            self.wanted = set(self.city.modules)

    def on_module(self, module: str) -> None:
        self.touched = module
        if why := self._why_kept(module):
            self.host.toast(why)
        else:
            self.wanted ^= {module}

    def on_difficulty(self, difficulty: str) -> None:
        self.difficulty = difficulty

    def on_finales(self, level: str) -> None:
        self.level = level if level in FINALE_COLUMNS else ""

    def on_components(self, _: str) -> None:
        self.host.open_dialog(self._components)

    def on_pack(self, key: str) -> None:
        self.pack = self.packs[key][1]

    def on_rules(self, topic: str) -> None:
        self.host.open("reference", f"{topic} {self.pack}")

    def view(self) -> str:
        return self._cities() + self._modules()

    def for_seats(self) -> str:
        return self._solo() if self.alone else ""

    def tools(self) -> str:
        label = self.packs[self._pack_in_use()][0] if self.pack else "Components"
        return button(
            label, "components" if len(self.packs) > 1 else "open packs", icon_name="tiles"
        )

    def _cities(self) -> str:
        city = self.city
        touring = self.notes.get("from") == "campaign" and city.id != "base"
        about = (
            f'<div class="city-about">{poster(city.id) if touring else ""}<p class="grow">'
            f"<b>{city.name}.</b> {escape(city.theme)}</p>"
            f"{button('Scoring', f'rules {city.id}', icon_name='book')}</div>"
        )
        if not city.solo and sum(not seat.bot for seat in self._setup.seats) < 2:
            about += notice(f"{city.name} needs an opponent: a bot, or another person.")
        if touring:
            from carnival.games.grand.ui.campaign.tour import lessons_offer

            return card("City", about + lessons_offer(city.id))
        posters = "".join(_poster_button(other, other is city) for other in CITIES.values())
        return card("City", f'<div class="city-posters">{posters}</div>{about}')

    def _solo(self) -> str:
        body = (
            '<p class="soft">The base game is played for points. Pick a city to earn a title.</p>'
        )
        if self.city.thresholds:
            levels = [(level, level.capitalize()) for level in DIFFICULTIES]
            body = "<h3>Difficulty</h3>" + choices(
                "Difficulty", "difficulty", levels, self.difficulty
            )
        finales = [(level, level.capitalize()) for level in ("none", *FINALE_COLUMNS)]
        body += "<h3>Solo finales</h3>"
        body += choices("Solo finales", "finales", finales, self.level or "none")
        if self.level:
            dealt = finales_dealt(self.level)
            body += f'<p class="soft">{dealt} finales to claim before they leave.</p>'
        return card("Playing alone", body)

    def _modules(self) -> str:
        """A switch for each, and words for the last one touched or else the first one kept on."""
        told = self.touched or next(filter(self._why_kept, MODULES), MODULES[0])
        words = f"{MODULE_TOPICS[told].summary} {self._why_kept(told)}"
        rules = button("Rules", f"rules {told}", icon_name="book")
        return card(
            "Modules",
            f'<div class="module-switches">{"".join(map(self._switch, MODULES))}</div>'
            f'<div class="city-about"><p><b>{module_name(told)}.</b> {escape(words)}</p>'
            f"{rules}</div>",
        )

    def _switch(self, module: str) -> str:
        on, why = self._on(module), self._why_kept(module)
        mark = icon("lock" if why else "check") if on else ""
        return control(
            f"{drawing(f'module-{module}')}{mark}<span>{module_name(module)}</span>",
            f"module {module}",
            role="switch",
            aria_checked=on,
            aria_disabled=bool(why),
            title=why or MODULE_TOPICS[module].summary,
        )

    def _pack_in_use(self) -> str:
        return [key for key, (_, text) in self.packs.items() if text == self.pack][-1]

    def _components(self) -> str:
        names = [(key, name) for key, (name, _) in self.packs.items()]
        body = choices("Components", "pack", names, self._pack_in_use())
        ways = button("My packs", "open packs", icon_name="tiles") + button("Done", "close", "go")
        return dialog("Components", f'<div class="pack-choice">{body}</div>', ways)


def _poster_button(city: City, chosen: bool) -> str:
    name = city.name if city.solo else f"{city.name}, needs an opponent"
    return control(
        poster(city.id, small=True), f"city {city.id}", aria_label=name, aria_pressed=chosen
    )


def open_options(host: Host, setup: Setup, notes: dict[str, str]) -> Options:
    return GrandOptions(host, setup, notes)

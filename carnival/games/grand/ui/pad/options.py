"""The pad's first step: the city, the modules and the players."""

from carnival.core.setup import COLOURS
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.formats.positions import MOST_PLAYERS
from carnival.games.grand.model.modules import MODULES, module_name
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.pad import changes
from carnival.games.grand.ui.pad.draft import LONGEST_NAME, Draft
from carnival.web import markup
from carnival.web.html.widgets import button, card, choices, control, escape, icon_button
from carnival.web.screen import Panel


class Options(Panel):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.host)
        self.draft = draft

    def _change(self, table: Position, loss: str = "") -> None:
        """Say so when the change takes something off a board."""
        before = self.draft.table.grounds
        self.draft.change(table)
        if loss and table.grounds != before:
            self.host.toast(loss, "Undo", self.draft.undo)

    def on_city(self, city: str) -> None:
        table = self.draft.table
        if not city_named(table.city).thresholds:
            table = table._replace(difficulty="normal")
        self._change(changes.in_city(table, city), "What this city does not use was taken off.")

    def on_module(self, module: str) -> None:
        table = changes.toggled(self.draft.table, module)
        self._change(table, f"{module_name(module)} were taken off the boards.")

    def on_difficulty(self, level: str) -> None:
        self._change(changes.settled(self.draft.table._replace(difficulty=level)))

    def on_finale_level(self, level: str) -> None:
        table = changes.settled(self.draft.table._replace(finale_level=level))
        self._change(table, "The finales claimed were cut to the number dealt.")

    def on_use_chosen_pack(self, _: str) -> None:
        self._change(self.draft.table._replace(pack=self.draft.chosen))

    def on_add_player(self, _: str) -> None:
        self._change(changes.with_player(self.draft.table))

    def on_remove_player(self, seat: str) -> None:
        name = changes.named(self.draft.table).names[int(seat)]
        self._change(changes.without_player(self.draft.table, int(seat)), f"{name} was removed.")

    def edit(self, name: str, value: str) -> None:
        seat = int(name.rpartition("-")[2])
        self.draft.change(changes.with_name(self.draft.table, seat, value[:LONGEST_NAME]), name)

    def view(self) -> str:
        table = self.draft.table
        return (
            f'{card("City", _cities(table))}<div class="columns"><div class="stack">'
            f"{card('Players', _players(table))}{_solo(table)}{self._pack()}</div>"
            f"{card('Modules', _modules(table))}</div>"
        )

    def _pack(self) -> str:
        """Only where a pack has a say in the score."""
        table, chosen = self.draft.table, self.draft.chosen
        lines = [line for line in city_named(table.city).lines if line.figures]
        body = "".join(f"<p><b>{x.label}.</b> {escape(x.ruling(table.pack))}</p>" for x in lines)
        if all(line.ruling(table.pack) == line.ruling(chosen) for line in lines):
            body += button("Match them to your box", "open packs", icon_name="tiles")
        else:
            use_own = button("Use my own", "use-chosen-pack")
            body += markup.notice("These values came with the table.", buttons=use_own)
        return card("Components", body) if lines else ""


def _cities(table: Position) -> str:
    posters = "".join(
        control(
            poster(city.id, small=True),
            f"city {city.id}",
            aria_pressed=city.id == table.city,
            aria_label=city.name,
        )
        for city in CITIES.values()
    )
    city = city_named(table.city)
    return (
        f'<div class="pad-cities" role="group" aria-label="City">{posters}</div>'
        f"<p><b>{city.name}.</b> {city.theme}</p>"
    )


def _players(table: Position) -> str:
    rows = []
    for seat, name in enumerate(table.names):
        stock = f"Player {seat + 1}"
        field = markup.field(
            f"{stock}'s name",
            f"name-{seat}",
            name,
            hide_label=True,
            placeholder=stock,
            maxlength=LONGEST_NAME,
        )
        alone = len(table.names) == 1
        remove = icon_button("trash", f"Remove {stock}", f"remove-player {seat}", disabled=alone)
        rows.append(f'<div class="pad-player">{markup.emblem(COLOURS[seat])}{field}{remove}</div>')
    if len(rows) < MOST_PLAYERS:
        rows.append(button("Add a player", "add-player", icon_name="plus"))
    if len(table.names) > 1:
        rows.append('<p class="soft small">In turn order, the first player first.</p>')
    elif not (city := city_named(table.city)).solo:
        rows.append(markup.notice(f"{city.name} is played by two or more."))
    return "".join(rows)


def _solo(table: Position) -> str:
    if len(table.grounds) > 1 or not city_named(table.city).thresholds:
        return ""
    levels = [("", "None"), *((level, level.capitalize()) for level in DIFFICULTIES)]
    body = "<h3>Difficulty</h3>" + choices("Difficulty", "difficulty", levels, table.difficulty)
    if table.difficulty:
        levels = [("", "None"), *((level, level.capitalize()) for level in FINALE_COLUMNS)]
        body += "<h3>Finales</h3>" + choices("Finales", "finale-level", levels, table.finale_level)
    return card("Solo", body)


def _modules(table: Position) -> str:
    switches = []
    for module in MODULES:
        why, on = changes.lock(table, module), module in table.modules
        switch = markup.switch(
            str(module_name(module)), f"module {module}", on, why, aria_disabled=bool(why)
        )
        switches.append(
            f'<div class="pad-player">{markup.drawing("module-" + module)}{switch}</div>'
        )
    return f"<div>{''.join(switches)}</div>"

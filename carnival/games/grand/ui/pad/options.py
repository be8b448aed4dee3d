"""The pad's first step: the city, the modules and the players."""

from collections.abc import Iterator, Sequence

from carnival.core.names import name_key, shown_name
from carnival.core.setup import COLOURS
from carnival.games.grand.about import LEVELS
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.formats.positions import MOST_PLAYERS
from carnival.games.grand.model.modules import MODULES, module_name
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_LEVEL_NAMES, Position
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.pad import actions as a
from carnival.games.grand.ui.pad import changes
from carnival.games.grand.ui.pad.worksheet import LONGEST_NAME, Player, Worksheet, stock_name
from carnival.text import Text, msg
from carnival.web.actions import Open
from carnival.web.html import Child, Html, h
from carnival.web.html import widgets as w
from carnival.web.runtime.screen import Effects

UNDO = msg("Undo")
OFFERED = 8  # of the names that this device knows


def with_option(sheet: Worksheet, option: a.Option, chosen: Pack, fx: Effects) -> Worksheet:
    """Whatever takes something off the pad says so, and offers to undo just that."""
    players = sheet.players
    match option:
        case a.Revert(before, after):
            return changes.reverted(sheet, before, after)
        case a.Name(seat):
            return sheet.with_player(seat, players[seat]._replace(name=option.text[:LONGEST_NAME]))
        case a.AddPlayer(name):
            for seat, player in enumerate(players):
                if name and not player.name.strip():
                    return sheet.with_player(seat, player._replace(name=name))
            players.append(Player(name))
        case a.Reseat(seat, player):
            players.insert(seat, player)
            if len(players) > MOST_PLAYERS:
                fx.messages.toast(msg("The table is full. Remove a player first."), UNDO, option)
                return sheet
        case a.RemovePlayer(seat):
            text = msg("{name} was removed.", name=shown_name(sheet.named.names[seat]))
            fx.messages.toast(text, UNDO, a.Reseat(seat, players.pop(seat)))
        case _:
            position, loss = _set_up(sheet.position, option, chosen)
            after = changes.settled(sheet._replace(position=position))
            if position.city != sheet.position.city:
                # A count is true in any city, but not what it scored.
                after = after.with_players(
                    p.without(*(f.line for f in p.figures if f.points)) for p in after.players
                )
            if loss and after.players != players:
                fx.messages.toast(loss, UNDO, a.Revert(sheet, after))
            return after
    return changes.settled(sheet.with_players(players))


def _set_up(table: Position, option: a.Option, chosen: Pack) -> tuple[Position, Text]:
    """With what to say if the boards lose something by it."""
    match option:
        case a.City(city):
            if not city_named(table.city).thresholds:
                table = table._replace(difficulty="normal")
            return changes.in_city(table, city), msg(
                "Whatever this city does not score was taken off."
            )
        case a.Module(module):
            loss = msg("Taken off the pad: {module}.", module=module_name(module))
            return changes.toggled(table, module), loss
        case a.Difficulty(level):
            return table._replace(difficulty=level), ""
        case a.FinaleLevel(level):
            loss = msg("That was more finales than this level deals.")
            return table._replace(finale_level=level), loss
    return table._replace(pack=chosen), ""


def options_view(table: Position, chosen: Pack, known: Sequence[str]) -> Child:
    left = w.card(msg("Players"), _players(table, known)), _solo(table), _pack(table, chosen)
    right = w.card(msg("Modules"), _modules(table))
    return w.card(msg("City"), _cities(table)), h.div["columns"](h.div["stack"](left), right)


def _entry(name: Text, text: Text) -> Html:
    return h.p(h.b(name, "."), " ", text)


def _pack(table: Position, chosen: Pack) -> Child:
    """Only where a pack has a say in the score."""
    lines = [line for line in city_named(table.city, table.edition).lines if line.figures]
    way = w.button(msg("Match them to your box"), Open(routes.Packs()), icon_name="tiles")
    if any(line.ruling(table.pack) != line.ruling(chosen) for line in lines):
        use_own = w.button(msg("Use my own"), a.UseChosenPack())
        way = w.notice(msg("These values came with the table."), buttons=use_own)
    rulings = (_entry(line.label, line.ruling(table.pack)) for line in lines)
    return bool(lines) and w.card(msg("Components"), (rulings, way))


def _cities(table: Position) -> Child:
    posters = (
        w.control(
            poster(city.id, small=True),
            a.City(city.id),
            aria_pressed=city.id == table.city,
            aria_label=city.name,
        )
        for city in CITIES.values()
    )
    city = city_named(table.city)
    group = h.div["pad-cities"](posters, role="group", aria_label=msg("City"))
    return group, _entry(city.name, city.theme)


def _players(table: Position, known: Sequence[str]) -> Iterator[Html]:
    alone = len(table.names) == 1
    for seat, name in enumerate(table.names):
        stock = shown_name(stock_name(seat))
        label, remove = msg("{name}'s name", name=stock), msg("Remove {name}", name=stock)
        yield h.div["pad-player"](
            w.emblem(COLOURS[seat]),
            w.field(
                label,
                a.Name(seat),
                name,
                hide_label=True,
                placeholder=stock,
                maxlength=LONGEST_NAME,
            ),
            w.icon_button("trash", remove, a.RemovePlayer(seat), disabled=alone),
        )
    seated, room = set(map(name_key, table.names)), len(table.names) < MOST_PLAYERS
    if (room or "" in seated) and (others := [n for n in known if name_key(n) not in seated]):
        yield h.div["row pad-names"](
            w.button(h.bdi(name), a.AddPlayer(name), icon_name="person", aria_label=label)
            for name in others[:OFFERED]
            for label in [msg("Add {name}", name=name)]
        )
    if room:
        yield w.button(msg("Add a player"), a.AddPlayer(), icon_name="plus")
    if not alone:
        yield h.p["soft small"](msg("In turn order, the first player first."))
    elif not (city := city_named(table.city)).solo:
        yield w.notice(msg("{city} is played by two or more.", city=city.name))


def _solo(table: Position) -> Child:
    if len(table.grounds) > 1 or not city_named(table.city).thresholds:
        return None
    none, difficulty, finales = ("", msg("None")), msg("Difficulty"), msg("Finales")
    levels = (none, *((level, LEVELS[level]) for level in DIFFICULTIES))
    body = [h.h3(difficulty), w.choices(difficulty, a.Difficulty, levels, table.difficulty)]
    if table.difficulty:
        levels = (none, *FINALE_LEVEL_NAMES.items())
        body += h.h3(finales), w.choices(finales, a.FinaleLevel, levels, table.finale_level)
    return w.card(msg("Solo"), body)


def _modules(table: Position) -> Html:
    def row(module: str) -> Html:
        why, on = changes.lock(table, module), module in table.modules
        switch = w.switch(module_name(module), a.Module(module), on, why, aria_disabled=bool(why))
        return h.div["pad-player"](w.drawing(f"module-{module}"), switch)

    return h.div(map(row, MODULES))

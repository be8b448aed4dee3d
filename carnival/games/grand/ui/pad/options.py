"""The pad's first step: the city, the modules and the players.

Each change leaves a table that a position could hold.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from carnival.core.errors import BadSetup
from carnival.core.names import is_stock, name_key, shown_name
from carnival.core.setup import COLOURS, Setup
from carnival.games.grand import about
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import checked_modules, city_named
from carnival.games.grand.formats.positions import MODULE_OF, MOST_PLAYERS, OTHER_TRICK
from carnival.games.grand.model import modules as m
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.grid import union
from carnival.games.grand.model.modules import module_name
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui import pickers, routes
from carnival.games.grand.ui.pad import actions as a
from carnival.games.grand.ui.pad import worksheet
from carnival.games.grand.ui.pad.brush import sited
from carnival.games.grand.ui.pad.tally import fits
from carnival.games.grand.ui.pad.worksheet import BLANK, HELD, LONGEST_NAME, Player, Worksheet
from carnival.text import Text, msg
from carnival.web.actions import Open
from carnival.web.html import Child, Html, h
from carnival.web.html import widgets as w
from carnival.web.runtime.screen import Effects

UNDO = msg("Undo")
OFFERED = 8  # of the names that this device knows


def clean_sheet(game: Setup, pack: Pack) -> Worksheet:
    options = about.options_of(game)
    city = city_named(options.city or "base")
    people = [Player("" if is_stock(s.name) else s.name, person=s.person) for s in game.seats]
    level = options.difficulty or "normal"
    table = Position(city.id, city.modules, (), (), pack, level, "", NEWEST)
    seated = people + [Player()] * ((1 if city.solo else 2) - len(people))
    return settled(Worksheet(table).with_players(seated))


def with_option(sheet: Worksheet, option: pickers.Choice, chosen: Pack, fx: Effects) -> Worksheet:
    """Whatever takes something off the pad says so, and offers to undo just that."""
    players = sheet.players
    match option:
        case a.Revert(before, after):
            return reverted(sheet, before, after)
        case a.Name(seat):
            renamed = players[seat]._replace(name=option.text[:LONGEST_NAME], person="")
            return sheet.with_player(seat, renamed)
        case a.AddPlayer(name):
            for seat, player in enumerate(players):
                if name and not player.name.strip():
                    return sheet.with_player(seat, player._replace(name=name, person=""))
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
            after = settled(sheet._replace(position=position))
            if position.city != sheet.position.city:
                # A count is true in any city, but not what it scored, nor a board copied in part.
                after = after.with_players(
                    p.without(*(f.line for f in p.figures if f.points))._replace(
                        only=p.only and tuple(line for line in p.only if line in HELD)
                    )
                    for p in after.players
                )
            if loss and after.players != players:
                fx.messages.toast(loss, UNDO, a.Revert(sheet, after))
            return after
    return settled(sheet.with_players(players))


def _enormous(ground: Fairground) -> int:
    return union(one for one in ground.attractions if one.bit_count() > 5)


def _without_strays(ground: Fairground, table: Position) -> Fairground:
    """Golden tickets turn regular and enormous attractions become sites; other pieces just go."""
    if m.GOLDEN not in table.modules:
        ground = ground._replace(tickets=ground.all_tickets)
    if m.ENORMOUS not in table.modules:
        ground = sited(ground, _enormous(ground))
    for key, module in MODULE_OF.items():
        if module not in table.modules:
            ground = ground._replace(**{key: getattr(BLANK, key)})
    return ground._replace(
        tricks=tuple(
            trick if trick in TRICKS and {*TRICKS[trick].needs} <= {*table.modules} else OTHER_TRICK
            for trick in ground.tricks
        ),
        bonuses=ground.bonuses if city_named(table.city).races else Bonuses(),
        finales=min(ground.finales, finales_dealt(table.finale_level) or ground.finales),
    )


def _settled(table: Position) -> Position:
    """The table with whatever its choices bring in, and without what they rule out."""
    city = city_named(table.city)
    if len(table.grounds) > 1 or not city.thresholds or not table.difficulty:
        table = table._replace(difficulty="", finale_level="")
    modules = [*table.modules, *city.required, *([m.FINALES] if table.finale_level else [])]
    modules += [m.NEEDS[module] for module in modules if module in m.NEEDS]
    table = table._replace(modules=checked_modules(city, modules))
    return table._replace(grounds=tuple(_without_strays(g, table) for g in table.grounds))


def settled(sheet: Worksheet) -> Worksheet:
    """Also without the figures of lines that have gone."""
    table = _settled(sheet.position)
    sheet = sheet._replace(position=table)
    return sheet.with_players(
        player._replace(figures=tuple(figure for figure in player.figures if fits(figure, table)))
        for player in sheet.players
    )


def in_city(table: Position, city_id: str) -> Position:
    """With the city's own modules, and any others whose pieces are already on a board."""
    grounds = table.grounds
    used = [module for key, module in MODULE_OF.items() if any(getattr(g, key) for g in grounds)]
    if any(map(_enormous, grounds)):
        used.append(m.ENORMOUS)
    return _settled(table._replace(city=city_id, modules=(*city_named(city_id).modules, *used)))


def toggled(table: Position, module: str) -> Position:
    if why := pickers.why_kept(module, city_named(table.city), table.modules, table.finale_level):
        raise BadSetup(why)
    return _settled(table._replace(modules=tuple(sorted({*table.modules} ^ {module}))))


def reverted(now: Worksheet, before: Worksheet, after: Worksheet) -> Worksheet:
    """Without the step from `before` to `after`, but with whatever else has changed since."""

    def merged(now: Any, before: Any, after: Any) -> Any:
        return now if before == after else before

    def fields(*versions: Any) -> Any:
        return type(versions[0])(*map(merged, *versions))

    position = fields(now.position, before.position, after.position)
    players = before.players
    if len(players) == len(after.players):
        players = [*map(fields, now.players, players, after.players), *now.players[len(players) :]]
    entry = merged(now.entry, before.entry, after.entry)
    return settled(Worksheet(position, entry).with_players(players))


def _set_up(table: Position, option: pickers.Choice, chosen: Pack) -> tuple[Position, Text]:
    """With what to say if the boards lose something by it."""
    match option:
        case pickers.PickCity(city):
            if not city_named(table.city).thresholds:
                table = table._replace(difficulty="normal")
            return in_city(table, city), msg("Whatever this city does not score was taken off.")
        case pickers.Module(module):
            loss = msg("Taken off the pad: {module}.", module=module_name(module))
            return toggled(table, module), loss
        case pickers.Difficulty(level):
            return table._replace(difficulty=level), ""
        case pickers.Finales(level):
            loss = msg("That was more finales than this level deals.")
            return table._replace(finale_level=level), loss
    return table._replace(pack=chosen), ""


def options_view(table: Position, chosen: Pack, known: Sequence[str]) -> Child:
    left = w.card(msg("Players"), _players(table, known)), _solo(table), _pack(table, chosen)
    city = city_named(table.city)
    cities = w.card(msg("City"), (pickers.city_picker(city.id), _entry(city.name, city.theme)))
    right = w.card(msg("Modules"), pickers.module_picker(city, table.modules, table.finale_level))
    return cities, h.div["columns"](h.div["stack"](left), right)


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


def _players(table: Position, known: Sequence[str]) -> Iterator[Html]:
    alone = len(table.names) == 1
    for seat, name in enumerate(table.names):
        stock = shown_name(worksheet.stock_name(seat))
        label, remove = msg("{name}'s name", name=stock), msg("Remove {name}", name=stock)
        limits = {"placeholder": stock, "maxlength": LONGEST_NAME}
        yield h.div["pad-player"](
            w.emblem(COLOURS[seat]),
            w.field(label, a.Name(seat), name, hide_label=True, **limits),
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
    finales = table.difficulty and pickers.finales_picker(table.finale_level, True)
    levels = pickers.difficulty_picker(table.difficulty, ("", msg("None")))
    return w.card(msg("Solo"), (levels, finales))

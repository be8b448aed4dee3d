"""The pad's first step: the city, the modules and the players."""

from collections.abc import Iterator, Sequence

from carnival.core.names import is_stock, name_key, shown_name
from carnival.core.setup import COLOURS, Setup
from carnival.games.grand import about
from carnival.games.grand.cities import city_named
from carnival.games.grand.formats.positions import MOST_PLAYERS
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.model.modules import module_name
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import Position
from carnival.games.grand.ui import pickers, routes
from carnival.games.grand.ui.pad import actions as a
from carnival.games.grand.ui.pad import changes
from carnival.games.grand.ui.pad.worksheet import HELD, LONGEST_NAME, Player, Worksheet, stock_name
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
    table = Position(
        city.id, city.modules, (), (), pack, options.difficulty or "normal", "", NEWEST
    )
    seated = people + [Player()] * ((1 if city.solo else 2) - len(people))
    return changes.settled(Worksheet(table).with_players(seated))


def with_option(sheet: Worksheet, option: pickers.Choice, chosen: Pack, fx: Effects) -> Worksheet:
    """Whatever takes something off the pad says so, and offers to undo just that."""
    players = sheet.players
    match option:
        case a.Revert(before, after):
            return changes.reverted(sheet, before, after)
        case a.Name(seat):
            return sheet.with_player(
                seat, players[seat]._replace(name=option.text[:LONGEST_NAME], person="")
            )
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
            after = changes.settled(sheet._replace(position=position))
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
    return changes.settled(sheet.with_players(players))


def _set_up(table: Position, option: pickers.Choice, chosen: Pack) -> tuple[Position, Text]:
    """With what to say if the boards lose something by it."""
    match option:
        case pickers.PickCity(city):
            if not city_named(table.city).thresholds:
                table = table._replace(difficulty="normal")
            return changes.in_city(table, city), msg(
                "Whatever this city does not score was taken off."
            )
        case pickers.Module(module):
            loss = msg("Taken off the pad: {module}.", module=module_name(module))
            return changes.toggled(table, module), loss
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
    finales = table.difficulty and pickers.finales_picker(table.finale_level, True)
    return w.card(
        msg("Solo"), (pickers.difficulty_picker(table.difficulty, ("", msg("None"))), finales)
    )

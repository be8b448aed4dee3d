"""Why no game could have reached a position. It is scored all the same, with these warnings.

It looks for claims that contradict each other. Supplies and shapes are not judged, as people play
with their own box, and neither is whether 35 turns could have built the board.
"""

from collections.abc import Iterator

from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import city_named
from carnival.games.grand.cities.knoxville import SIZE_PRIZES, TRACKS
from carnival.games.grand.lines.city import City
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import TRICKS_DEALT
from carnival.text import Message, listed, msg


def doubts(position: Position) -> list[Message]:
    city = city_named(position.city, position.edition)
    found = [*_table(position, city), *(_races(position) if city.races else ())]
    for name, ground in zip(position.names, position.grounds, strict=True):
        found += [doubt.filled(name=name) for doubt in _player(position, ground)]
    return found


def _table(position: Position, city: City) -> Iterator[Message]:
    if len(position.grounds) == 1 and not city.solo:
        yield msg("{city} has no solo game: it seats 2 to 4 players.", city=city.name)
    named = {trick for ground in position.grounds for trick in ground.tricks if trick in TRICKS}
    if len(named) > TRICKS_DEALT:
        yield msg("{met} different tricks are met, but a game deals only 3.", met=len(named))


def _races(position: Position) -> Iterator[Message]:
    labels = (msg("Bigtop race"), msg("Size race"), msg("Ticket race"))
    for index, (label, track) in enumerate(zip(labels, TRACKS, strict=True)):
        seats = list(zip(position.names, position.grounds, strict=True))
        takers = {v: [name for name, g in seats if v in g.bonuses[index]] for v in track}
        for value, names in takers.items():
            if len(names) > 1:
                text = msg("{race}: {names} each have the {prize}, but only one player can win it.")
                yield text.filled(race=label, names=listed(names), prize=value)
        won = [value for value in track if takers[value]]
        if track[0] > track[-1] and won != list(track[: len(won)]):
            first = next(value for value in track if value not in won)
            text = msg("{race}: nobody has the {first}, which is won before the {later}.")
            yield text.filled(race=label, first=first, later=won[-1])


def _player(position: Position, ground: Fairground) -> Iterator[Message]:
    sizes = {attraction.bit_count() for attraction in ground.attractions}
    if ground.finales > 1 and not position.finale_level:
        text = msg("{name} has {finales} grand finales, but a player can claim only one.")
        yield text.filled(finales=ground.finales)
    if len(ground.bonuses.bigtop) > ground.bigtop:
        yield msg("{name} has more prizes from the Bigtop race than guests in the Bigtop.")
    for needed, prize in SIZE_PRIZES.items():
        if prize in ground.bonuses.size and len(sizes) < needed:
            text = msg("{name} has the size race's {prize}, which takes {sizes} different sizes.")
            yield text.filled(prize=prize, sizes=needed)
    if ground.peanuts and not sizes & {1, 2}:
        yield msg("{name} has peanuts, but no food stand to give them.")

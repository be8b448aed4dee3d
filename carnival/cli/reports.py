"""A finished game as the commands print it."""

from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from carnival.cli.terminal import harmless
from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.setup import flat_options
from carnival.formats import links
from carnival.games.grand.formats.positions import position_json


def report(match: Match) -> dict[str, Any]:
    """The result with its seed, link and position. A link too large to make is null."""
    try:
        link = links.result_link(match)
    except TooLarge:
        link = None
    data = match.result().to_json() | {"seed": match.setup.seed, "link": link}
    if match.setup.game == "grand":
        data |= {"position": position_json(match.state.position), "hints": match.hints}
    return data


def print_result(match: Match) -> None:
    setup, result = match.setup, match.result()
    names = [harmless(player.name) for player in result.players]
    console = Console(highlight=False)
    options = flat_options(setup)
    about = [setup.game, *map(options.get, ("city", "difficulty", "finales")), f"seed {setup.seed}"]
    console.print(Text(", ".join(filter(None, about))))
    table = Table("Line")
    for name in names:
        table.add_column(Text(name), justify="right")
    for line in result.players[0].lines:
        table.add_row(line, *(str(player.lines[line]) for player in result.players))
    table.add_section()
    table.add_row("total", *(str(player.total) for player in result.players))
    console.print(table)
    if solo := result.players[0].solo:
        missed = ", ".join(solo.missed) or "nothing"
        console.print(Text(f"{solo.title}: solo score {solo.score}, missed {missed}."))
    elif len(names) > 1:
        console.print(Text(f"Won by {' and '.join(names[seat] for seat in result.winners)}."))
    if match.hints:
        console.print(f"Hints used: {match.hints}.")

"""A finished game as the commands print it."""

from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from carnival import registry
from carnival.cli.flags import game_commands
from carnival.cli.terminal import harmless
from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.core.setup import flat_options
from carnival.formats import links


def report(match: Match) -> dict[str, Any]:
    """The result with its seed, link and its game's extras. A link too large to make is null."""
    try:
        link = links.result_link(match)
    except TooLarge:
        link = None
    data = match.result().to_json() | {"seed": match.setup.seed, "link": link}
    own = game_commands().get(match.setup.game)
    return data | (own.report(match) if own else {})


def print_result(match: Match) -> None:
    setup, result = match.setup, match.result()
    names = [harmless(player.name) for player in result.players]
    console = Console(highlight=False)
    texts = registry.about(setup.game).VERBATIM
    ids = [v for name, v in flat_options(setup).items() if type(v) is str and name not in texts]
    console.print(Text(", ".join([setup.game, *ids, f"seed {setup.seed}"])))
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
    elif not result.winners:
        console.print("Nobody won.")
    elif len(names) > 1:
        console.print(Text(f"Won by {' and '.join(names[seat] for seat in result.winners)}."))
    if match.hints:
        console.print(f"Hints used: {match.hints}.")

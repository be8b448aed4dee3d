"""What each game adds to the commands, from its optional `commands` package."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from carnival import registry
from carnival.cli.flags import OptionFlag
from carnival.core.match import Match


class Commands(Protocol):
    @property
    def COMMANDS(self) -> Sequence[str]:
        """The game's own commands, each a module of the package."""

    @property
    def FLAGS(self) -> Mapping[str, OptionFlag]:
        """The flag of each of its options."""

    def report(self, match: Match) -> dict[str, Any]:
        """What it adds to a finished game's JSON."""


def game_commands() -> dict[str, Commands]:
    return {
        game_id: registry.part(game_id, "commands", Commands)
        for game_id in registry.GAMES
        if registry.has(game_id, "commands")
    }

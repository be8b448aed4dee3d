"""Plays a game against the bot of another checkout, which runs in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

from carnival import registry
from carnival.core.errors import BadFile
from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.core.thinking import finish

# Runs on the other checkout's code. It hears the moves made since its last answer.
_ANSWERER = """
import json, sys
from carnival import api
from carnival.core.thinking import finish
from carnival.registry import think
seed, city, edition, seats = json.loads(sys.argv[1])
seats = tuple(api.Seat(*seat) for seat in seats)
game = api.new_game(api.Setup("grand", seed, seats, city, edition=edition))
for line in sys.stdin:
    for move in json.loads(line):
        game = game.play(move)
    moves = finish(think(game._match, seats[game.seat].bot))
    print(json.dumps([str(move) for move in moves]), flush=True)
"""


def play_out(setup: Setup, own_seat: int, checkout: Path) -> Match:
    """Our bot takes one seat, and the checkout's the others."""
    if not (checkout / "carnival" / "api.py").is_file():
        raise BadFile(f"{checkout}: Not a checkout of Carnival, as it has no carnival/api.py.")
    deal = json.dumps(
        [setup.seed, setup.options.city, setup.edition, [seat[:3] for seat in setup.seats]]
    )
    match, told, pipe = registry.begin(setup), 0, subprocess.PIPE
    command = [sys.executable, "-c", _ANSWERER, deal]
    with subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True) as other:
        assert other.stdin and other.stdout
        while (seat := match.seat) is not None:
            if seat == own_seat:
                match = match.play(*finish(registry.think(match, setup.seats[seat].bot)))
                continue
            moves = match.record.moves
            try:
                print(json.dumps(moves[told:]), file=other.stdin, flush=True)
                answer = json.loads(other.stdout.readline())
            except (BrokenPipeError, ValueError):
                raise BadFile(f"{checkout}: Its bot stopped, for the reason above.") from None
            match, told = match.play(*map(match.game.parse, answer)), len(moves)
    return match

"""Reads a file of weights in either format, and checks it."""

from carnival.cli.files import LARGEST_FILE
from carnival.core.errors import BadFile
from carnival.formats.jsonfile import read_json
from carnival.games.grand.bots.evaluation.features import OF_LINE
from carnival.games.grand.bots.evaluation.weights import FORMAT, HIDDEN, Weights, aligned

_LARGEST = 1 << 17  # a sum of such weights still fits the network's 32 bits
_FIRST_FORMAT = "carnival-weights/1"
# That format does not name its inputs.
_FIRST_INPUTS = """
one rivals thresholds easy difficulty with-double-foundations with-mini-foundations
with-golden-tickets with-clowns with-peanuts with-enormous-attractions with-grand-finales left
left-20 left-10 left-5 left-2 number-1 number-2 number-3 number-4 number-5 supply-1 supply-2
supply-3 supply-4 supply-5 supply-6 tricks-open trick-nearest trick-progress trick-urgent
finales-open finale-nearest finale-progress guests last-entry barkers barkers-left bigtop bigtop-3
peanuts peanuts-3 minis tricks finales arrival-prize return-prize size-claimed backstage-pass
tall-tale private-showing shortcuts turntable excuse-me express-freight master-builder word-of-mouth
bright-lights opening-day encore pushcarts surveyor showstopper gather-round free-peanuts
send-in-the-clowns get-your-tickets-here topsy-turvy blockbuster-attraction change-of-plans
food-festival reached reached-height doors stranded lane-ends lane-built lane-length lane-possible
hoped-length plots-to-top top-walkways planned-1 planned-2 planned-3 planned-4 planned-5 planned-6
leftover site-groups site-pairs top-sites ticketed-1 ticketed-2 ticketed-3 ticketed-4 ticketed-5
ticketed-6 bare-1 bare-2 bare-3 bare-4 bare-5 bare-6 sizes-ticketed sizes-built busy full
full-squares one-short most-golden contacts top-attractions tickets golden by-golden by-regular
clowns clown-pairs troupe room-served golden-room golden-best one-to-fill two-to-fill bare-served
fresh-2 near-fresh spots-1 spots-2 spots-3 spot-pairs near-2 peanut-spots golden-best-squared
golden-to-gain golden-twin golden-close largest-room guests-near guests-middle guests-homeward
guests-upper guests-lowest blocked-doors guests-stuck planned-served planned-lost planned-touching
planned-opposite bare-lost lost-squares hoped-2 hoped-3 golden-1 golden-2 golden-planned empty-plots
leftover-stuck leftover-unmet sites-growing sites-touching blocks big-blocks clown-room clown-sites
barker-room spare-turns short-turns
"""


def read_weights(data: bytes) -> Weights:
    rows = read_json(data, LARGEST_FILE)
    found = rows.pop("format", "") if isinstance(rows, dict) else ""
    if found not in (FORMAT, _FIRST_FORMAT):
        raise BadFile(f"This is not a file of weights in the format {FORMAT} or {_FIRST_FORMAT}.")
    inputs = rows.pop("inputs", None) if found == FORMAT else _FIRST_INPUTS.split()
    if not isinstance(inputs, list) or not all(isinstance(name, str) for name in inputs):
        raise BadFile("`inputs` must list the names of the inputs.")
    lengths = dict.fromkeys(("in", "line", "out"), range(1, HIDDEN + 1))
    exact = {"direct": len(inputs), "own": len(OF_LINE)}
    lengths |= {part: range(length, length + 1) for part, length in exact.items()}
    for key, row in rows.items():
        part, *rest = key.split(" ")
        if part not in lengths or len(rest) != (2 if part == "in" else 3):
            raise BadFile(f"{key[:60]!r} does not name a row of weights.")
        if not isinstance(row, list) or len(row) not in lengths[part]:
            raise BadFile(f"{key[:60]!r} must be a list of {lengths[part][-1]} weights.")
        if not all(type(weight) is int and abs(weight) <= _LARGEST for weight in row):
            raise BadFile(f"{key[:60]!r} must hold whole numbers, none beyond ±{_LARGEST}.")
    return aligned(rows, inputs)

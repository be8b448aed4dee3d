"""The seven modules of On the Road."""

from carnival.text import Message, msg

DOUBLES = "double-foundations"
MINIS = "mini-foundations"
GOLDEN = "golden-tickets"
CLOWNS = "clowns"
PEANUTS = "peanuts"
ENORMOUS = "enormous-attractions"
FINALES = "grand-finales"

# Links store places in this tuple, so it only ever grows at the end.
MODULES = (DOUBLES, MINIS, GOLDEN, CLOWNS, PEANUTS, ENORMOUS, FINALES)
NEEDS = {ENORMOUS: PEANUTS}
_NAMES = {
    DOUBLES: msg("Double foundations"),
    MINIS: msg("Mini foundations"),
    GOLDEN: msg("Golden tickets"),
    CLOWNS: msg("Clowns"),
    PEANUTS: msg("Peanuts"),
    ENORMOUS: msg("Enormous attractions"),
    FINALES: msg("Grand finales"),
}


def module_name(module: str) -> Message:
    return _NAMES[module]


def as_bits(modules: tuple[str, ...]) -> int:
    return sum(1 << MODULES.index(module) for module in modules)


def from_bits(bits: int) -> tuple[str, ...]:
    return tuple(module for place, module in enumerate(MODULES) if bits >> place & 1)

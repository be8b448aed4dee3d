"""The seven modules of On the Road."""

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


def module_name(module: str) -> str:
    return module.replace("-", " ").capitalize()

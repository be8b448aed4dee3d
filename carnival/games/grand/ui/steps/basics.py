"""The steps of the base game, and of playing alone."""

from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid, modules
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import awards
from carnival.games.grand.ui.steps.step import Step, laid_out
from carnival.text import msg

OPENING = {
    "lay": Step(
        msg("Lay a foundation"),
        "foundation",
        msg("Drag the tile onto the grass."),
        msg("Brown sites are for attractions. Pale paths are for guests."),
        laid_out(""),
        "cover 2,take 2,lay a1 .#/.#",
        lambda turn: turn.has("lay"),
    ),
    "build": Step(
        msg("Build an attraction"),
        "attraction",
        msg("Drag the attraction onto the brown sites."),
        msg("Built! Now it needs visitors."),
        laid_out(".... .#.. .##. ...."),
        "cover 3,pick 4,build b2 c2 b3",
        lambda turn: turn.has("build"),
    ),
    "walk": Step(
        msg("Walk a guest"),
        "guest",
        msg("Drag the guest to a square beside the attraction."),
        msg("A ticket! Lay, build, walk: every turn is one of those."),
        laid_out(".... .A.. .AA. ....", entry=2),
        "cover 2,guest,walk a2",
        lambda turn: turn.new_tickets,
    ),
}
BY_THE_BIGTOP = "--A...-- --A...-- --.g..-- --..BB-- --....-- --C...-- --C...-- --....--"


def _trick_begun(state: State) -> bool:
    goals = [TRICKS[trick].goal for trick in awards.open_tricks(state, state.seat)]
    return any(2 * goal.progress(state.ground) >= goal.target for goal in goals)


BASICS = {
    "numbers": Step(
        msg("Numbers"),
        "railyard",
        msg("Each turn uses up a number. Size 4 needs your 4: build it."),
        msg("A higher number builds bigger and walks further. All five return each round."),
        laid_out(".... .##. .##. ...."),
        "cover 4,pick 8,build b2 c2 b3 c3",
        lambda turn: turn.has("build"),
        lambda state: len(state.hand.numbers) <= 2,
        numbers=(1, 2, 4),
    ),
    "mallets": Step(
        msg("Mallets"),
        "mallet",
        msg("Mallets mark unfinished ground. Cover these four."),
        msg("Grass and open sites both show mallets, until you cover them."),
        laid_out(".... ..#. .### ...."),
        "cover 4,pick 7,build b2 c2 d2 c3",
        lambda turn: not turn.new.sites,
        lambda state: state.ground.sites and (state.round > 1 or len(state.hand.numbers) < 5),
        line="mallets",
    ),
    "barkers": Step(
        msg("Barkers"),
        "barker",
        msg("Walk the last waiting guest in, and stand the barker anywhere."),
        msg("Emptying the Entries brings a barker. Each lets your guests walk a step further."),
        laid_out(".g.. .AA. .... ....", entry=1, tickets="b3"),
        "cover 2,guest,walk b2,barker d1",
        lambda turn: turn.gains.barkers,
        lambda state: state.ground.entry == 1 or state.ground.barkers,
        line="barkers",
    ),
    "bigtop": Step(
        msg("Bigtop"),
        "bigtop",
        msg("Walk the guest over the top edge, into the Bigtop."),
        msg("Guests stay in the Bigtop, so leave a path from bottom to top."),
        laid_out(BY_THE_BIGTOP),
        "cover 3,guest d6,bigtop",
        lambda turn: turn.new.bigtop,
        lambda state: state.round > 2 or state.ground.walkways & grid.PLOT_ROWS[2],
        line="bigtop",
    ),
    "tricks": Step(
        msg("Tricks"),
        "trick-backstage-pass",
        msg("This trick asks for three tickets on one attraction. Earn the third."),
        msg("Meet a trick in time, and its power is yours. This one lets guests cross sites."),
        laid_out(".... .A.. gAA. ....", tickets="b2 c2"),
        "cover 1,guest a2,walk a3",
        lambda turn: turn.gains.tricks,
        _trick_begun,
        line="tricks",
        cards=("backstage-pass",),
    ),
}
ALONE = {
    "goals": Step(
        msg("Stars"),
        "megaphone",
        msg("Alone, you play for stars. One asks for a guest in the Bigtop: win it."),
        msg("Each star that you lack at the end lowers your title by one rank."),
        laid_out(BY_THE_BIGTOP),
        "cover 3,guest d6,bigtop",
        lambda turn: turn.new.bigtop,
        lambda state: state.deal.difficulty and state.phase == Phase.NUMBER,
        city="tulsa",
        difficulty="easy",
    ),
    "stakes": Step(
        msg("Solo finales"),
        "finale-hear-ye",
        msg("Each finale that you miss counts like a missed goal. Claim this: get a third barker."),
        msg("Each one claimed makes up for a miss. The cards leave after rounds 5, 6 and 7."),
        laid_out("b..b .AA. .... ....", entry=1),
        "cover 2,guest,walk b2,barker d1",
        lambda turn: turn.gains.finales,
        lambda state: state.deal.finale_level,
        (modules.FINALES,),
        cards=("hear-ye",),
    ),
}

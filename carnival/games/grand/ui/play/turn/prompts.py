"""What to do now, in a line. Only the rarer decisions show theirs; a screen reader gets all."""

from carnival.games.grand.model import grid, modules, supplies
from carnival.games.grand.model.moves import ENTRY_GUEST
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules.actions import paths, tickets, walking
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.text import Text, msg, plural

_RARE = {
    Phase.KEEP: msg("Keep one of these tiles."),
    Phase.CLAIM: msg("You get one size prize a game. Claim this one, or wait for a bigger one."),
    Phase.BARKER: msg("A barker joins you. Tap a walkway for him."),
    Phase.RESERVE: msg("Choose an attraction from the box. Only you will be able to build it."),
    Phase.FINALE: msg("You have met more than one finale! Choose the one to keep."),
}
_TOOLS = {
    "mini": msg("Tap a square for the mini."),
    "gift-ticket": msg("Tap an attraction's square for the golden ticket."),
    "gift-clown": msg("Tap an attraction's square for the clown."),
}


def _asked(draft: TurnDraft) -> Text:
    state, phase = draft.state, draft.phase
    if phase == Phase.AFTER and draft.base.phase == Phase.AFTER:
        return msg("You have a second action.")
    if phase == Phase.TICKET:
        if tickets.next_is_golden(state):
            return msg("Tap where the golden ticket goes.")
        return msg("Tap where the ticket goes.")
    if phase == Phase.GIVE:
        count = sum(state.turn.returning)
        return plural("Tap {count} ticket to return.", "Tap {count} tickets to return.", count)
    if phase == Phase.GIFT:
        return plural(
            "Choose your gift. An attraction counts as one.",
            "Choose {count} gifts, one at a time. An attraction counts as one.",
            state.turn.gifts,
        )
    return _RARE.get(phase, "")


def shown(choice: Choice) -> Text:
    """The words of a decision that its pieces do not explain."""
    draft = choice.draft
    if choice.tool:
        flips = choice.tool == "mini" and msg("Tap the mini again to flip it.")
        return flips or "" if choice.tool_move else _TOOLS[choice.tool]
    if draft.blind and choice.pivot:
        return msg("Whatever it shows, you must lay it.")
    if draft.phase:
        return _asked(draft)
    if draft.at(Phase.TICKET) and draft.base.deal.ticket_squares:
        return msg("Tap another square to move a ticket.")
    if kept := draft.made("reserve"):
        name = draft.base.deal.pack.attractions[kept.number - 1].label
        return msg("Set aside for you: {attraction}", attraction=name)
    return ""


def setback(draft: TurnDraft) -> Text:
    """Why a tile raises the count of the mallets' star, which it does only near the end."""
    if not draft.made("lay"):
        return ""
    both = zip(running.stars(draft.base.position), running.stars(draft.state.position), strict=True)
    rises = (b.need - b.have > a.need - a.have for a, b in both if b.lines == ("mallets",))
    return msg("Its sites add mallets. Some grass may stay.") if any(rises) else ""


def _cut_off(draft: TurnDraft) -> Text:
    before, after = draft.base.ground, draft.ground
    minis = modules.MINIS in draft.base.deal.modules
    was, is_now = (paths.way_open(each, each.sites * minis) for each in (before, after))
    if was and not is_now:
        return msg("This shuts the way from the Entries to the Bigtop for good.")
    if paths.way_open(before) and not paths.way_open(after):
        return msg("Only a mini could open the way to the Bigtop again.")
    return ""


def _no_barker(draft: TurnDraft) -> Text:
    walked = draft.made("walk", "bigtop") and draft.made("guest") == ENTRY_GUEST
    if not (walked and walking.takes_last_guest(draft.base.ground, 0)) or draft.made("barker"):
        return ""
    if not supplies.barkers(draft.base):
        return msg("No barker is left.")
    return "" if draft.ground.free_walkways else msg("No walkway is free for a barker.")


def aside(draft: TurnDraft, scored: bool) -> Text:
    """What a move that is ready to play would do, where its preview does not show that."""
    before, after = draft.base.ground, draft.ground
    if not draft.ready or draft.blind:
        return ""
    if words := (draft.made("lay", "build", "dig", "barker") and _cut_off(draft)) or _no_barker(
        draft
    ):
        return words
    if draft.made("spare") and not (before.spare_minis or before.minis):
        return msg("Place your mini on any turn. One in hand counts as a mallet.")
    if scored and draft.made("lay") and after.sites and before.empty == grid.ALL:
        return msg("Open sites cost points only until you build on them.")
    return ""


def spoken(choice: Choice) -> Text:
    draft, turn = choice.draft, choice.draft.state.turn
    if words := shown(choice):
        return words
    if draft.phase == Phase.DOUBLE:
        return msg("Lay your double foundation.")
    if draft.phase == Phase.LAY or draft.blind:
        return msg("Tap an empty plot.")
    if draft.phase in (Phase.BUILD, Phase.GIFT_BUILD):
        name = attraction_name(turn.shape, draft.base.deal.pack)
        return msg("{attraction}: tap a site to build on.", attraction=name)
    if draft.phase == Phase.WALK:
        return plural(
            "Tap where the guest stops: up to {count} step.",
            "Tap where the guest stops: up to {count} steps.",
            paths.steps_allowed(draft.state.ground, turn.number),
        )
    if draft.ready:
        return msg("Confirm, or choose again.")
    return msg("Drag a tile or an attraction onto your board, or walk a guest.")

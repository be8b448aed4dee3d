"""What is said aloud and announced. It is built from an onlooker's view, so it has no secret."""

from carnival.core.setup import COLOURS, Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.view import View
from carnival.text import Message, Text, joined, listed, msg, plural

QUESTIONS = {
    "who": msg("Who took the prizes?"),
    "when": msg("When?"),
    "where": msg("Where are they hidden?"),
}
_ANSWERS = {
    "who": msg("It was {card}!"),
    "when": msg("At {card}!"),
    "where": msg("They are hidden at the {card}!"),
}


def instruction(stage: str, view: View, seat: Seat, automatic: bool) -> Text:
    if stage == "board" and seat.bot:
        return msg("It's {name}'s turn.", name=seat.name)
    if stage == "call" and view.seat:
        return msg("{name} is guessing.", name=seat.name)
    tap = "" if automatic else msg("Tap the same pictures on your sheet.")
    ask = msg("Tap a picture, then a player.") if len(view.spaces) > 2 else msg("Tap a picture.")
    return {
        "roll": msg("{name}, roll the die!", name=seat.name),
        "go": msg("{roll}! Tap a glowing place.", roll=view.roll),
        "cover": msg("Only {name} may look. Tap your picture!", name=seat.name),
        "call": msg("All guess! It's time to guess!"),
        "peek": msg("This is your detective sheet."),
        "note": joined([msg("Look what you found!"), tap]),
        "ask": joined([msg("Ask a question!"), ask]),
        "guess": joined(QUESTIONS[kind] for kind in view.variant.kinds),
    }[view.phase if stage == "board" else stage]


def truth_told(kind: str, card: str) -> Message:
    return _ANSWERS[kind].filled(card=name_of(card))


def place_name(view: View, space: str) -> Message:
    board = view.variant.board
    if space in board.rides:
        return msg("the {ride}", ride=name_of(space))
    steps = board.distances(space)
    ride = min(board.rides, key=steps.__getitem__)
    kind = msg("a Secret Path") if space in board.secret_paths else msg("the path")
    return plural(
        "{place}, {count} step before the {ride}",
        "{place}, {count} steps before the {ride}",
        steps[ride],
        place=msg("the {colour} start", colour=space) if space in COLOURS else kind,
        ride=name_of(ride),
    )


def stop_name(view: View, stop: str) -> Text:
    board, name = view.variant.board, msg("Go to {place}", place=place_name(view, stop))
    if stop not in board.rides:
        return joined([name, view.variant.questions and msg("and ask a question")], ", ")
    cards = plural("{count} card", "{count} cards", view.counts[board.rides.index(stop)])
    news = msg("new to you") if stop in view.unseen else msg("already seen")
    return joined([name, joined([cards, news], ", ")], ": ")


def board_summary(view: View, seats: tuple[Seat, ...]) -> Text:
    rides = joined(map(name_of, view.variant.board.rides), ", ")
    places = (
        msg("{name} is at {place}.", name=seat.name, place=place_name(view, space))
        for seat, space in zip(seats, view.spaces, strict=True)
    )
    return joined([msg("The fairground: {rides}.", rides=rides), *places])


def question_asked(asked: Seat, card: str) -> Message:
    return msg("{name}, have you crossed off {card}?", name=asked.name, card=name_of(card))


def deed(after: View, seats: tuple[Seat, ...], seat: int, move: Move) -> Text:
    """What everyone saw a player do."""
    name = seats[seat].name
    if move.verb == "roll":
        return msg("{name} rolled {roll}.", name=name, roll=after.roll)
    if move.verb == "go":
        return msg("{name} went to {place}.", name=name, place=place_name(after, move.thing))
    if move.verb == "ask":
        question = question_asked(seats[move.seat or 0], move.thing)
        return msg("{name} asked: {question}", name=name, question=question)
    if move.verb == "guess" and not after.spent[seat] % len(after.variant.kinds):
        return msg("{name} has guessed.", name=name)
    return ""


def winners_told(names: list[str]) -> Message:
    if len(names) == 1:
        return msg("{name} wins!", name=names[0])
    return msg("{names} share the win!", names=listed(names))

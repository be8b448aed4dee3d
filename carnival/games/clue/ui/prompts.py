"""What is said aloud and announced. It is built from an onlooker's view, so it has no secret."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.state import Thief
from carnival.games.clue.rules.view import View
from carnival.text import Message, Text, joined, msg, plural

CLOSE = 3  # steps from the gate at which the thief is mentioned
KIND_NAMES = {"who": msg("Who"), "when": msg("When"), "where": msg("Where")}
QUESTIONS = {
    "who": msg("Who took the prizes?"),
    "when": msg("When?"),
    "where": msg("Where are they hidden?"),
}
_TREATS = {
    "balloon": msg("A balloon for {name}!"),
    "ice-cream": msg("An ice cream for {name}!"),
    "popcorn": msg("Popcorn for {name}!"),
    "pinwheel": msg("A pinwheel for {name}!"),
}
ANSWERS = {
    "who": msg("It was {card}!"),
    "when": msg("At {card}!"),
    "where": msg("The hiding place: {card}!"),
}


def on_the_board(view: View, seat: Seat) -> Text:
    name = shown_name(seat.name)
    if view.shown:
        return ruled_out(view)
    if seat.bot:
        return msg("{name} is playing.", name=name)
    if view.phase == "go":
        return msg("{roll}! Tap a glowing place.", roll=view.roll)
    if view.phase == "note":
        return msg("You have seen these cards already.")
    close = view.thief and view.thief.steps_left <= CLOSE and thief_told(view.thief)
    return joined([close, msg("{name}, roll the die!", name=name)])


def treat(view: View) -> str:
    """What the last walker came by instead of a clue, if anything. It changes nothing."""
    walk = view.walk
    if not walk or walk.new or view.phase == "over":
        return ""
    if view.variant.questions and walk.route[-1] not in view.variant.board.rides:
        return ""
    return list(_TREATS)[(walk.roll + sum(map(ord, walk.route[-1]))) % len(_TREATS)]


def treat_told(view: View, seats: tuple[Seat, ...]) -> Text:
    """Only straight after the walk, so not once everyone has guessed."""
    if not (view.walk and treat(view)) or view.phase != "roll" or not (view.seat or view.thief):
        return ""
    return _TREATS[treat(view)].filled(name=shown_name(seats[view.walk.seat].name))


def ruled_out(view: View) -> Message:
    """The card that a team has just found."""
    return msg("A clue! We can cross off {card}.", card=name_of(view.shown[0]))


def on_finding(view: View, automatic: bool) -> Text:
    tap = not automatic and msg("Tap the same picture on the sheet.")
    if view.variant.team:
        return joined([ruled_out(view), tap])
    guess = msg("Is your guess still good?") if view.round else msg("Now make a guess.")
    return joined([msg("Look what you found!"), tap, guess])


def on_guessing(view: View) -> Text:
    first = None
    if view.thief and not any(view.counts):
        first = msg("You found every clue!")
    elif view.thief and not view.thief.steps_left:
        first = msg("Quick, the thief is at the gate!")
    return joined([first, *(QUESTIONS[kind] for kind in view.variant.kinds)])


def thief_told(thief: Thief) -> Message:
    return plural(
        "The thief is {count} step from the gate.",
        "The thief is {count} steps from the gate.",
        thief.steps_left,
    )


def place_name(view: View, space: str) -> Text:
    board = view.variant.board
    if space in board.rides:
        return name_of(space)
    steps = board.distances(space)
    ride = min(board.rides, key=steps.__getitem__)
    kind = msg("Secret Path") if space in board.secret_paths else msg("Path")
    way = plural(
        "{count} step to {ride}", "{count} steps to {ride}", steps[ride], ride=name_of(ride)
    )
    return joined([kind, way], ", ")


def stop_name(view: View, stop: str) -> Text:
    board, place = view.variant.board, place_name(view, stop)
    if stop not in board.rides:
        return joined([place, view.variant.questions and msg("Ask a question!")], ". ")
    cards = plural("{count} card", "{count} cards", view.counts[board.rides.index(stop)])
    news = msg("new to you") if stop in view.unseen else msg("already seen")
    return joined([place, cards, news], ", ")


def board_summary(view: View, seats: tuple[Seat, ...]) -> Text:
    places = (
        joined([shown_name(seat.name), place_name(view, space)], ": ")
        for seat, space in zip(seats, view.spaces, strict=True)
    )
    return joined([msg("The fairground"), *places], ". ")


def question_asked(asked: Seat, card: str) -> Message:
    name = shown_name(asked.name)
    return msg("{name}, have you crossed off {card}?", name=name, card=name_of(card))


def deed(after: View, seats: tuple[Seat, ...], seat: int, move: Move) -> Text:
    """What everyone saw a player do."""
    name = shown_name(seats[seat].name)
    if move.verb == "roll":
        return msg("{name} rolled {roll}.", name=name, roll=after.roll)
    if move.verb == "go":
        return msg("{name} stopped here: {place}.", name=name, place=place_name(after, move.thing))
    if move.verb == "ask":
        question = question_asked(seats[move.seat or 0], move.thing)
        return msg("{name} asked: {question}", name=name, question=question)
    if move.verb == "guess" and not after.spent[seat] % len(after.variant.kinds):
        return msg("{name} has guessed.", name=name)
    return ""

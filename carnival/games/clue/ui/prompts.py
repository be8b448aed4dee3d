"""What is said aloud and announced. It is built from an onlooker's view, so it has no secret."""

from carnival.core.setup import COLOURS, Seat
from carnival.games.clue.rules.cards import name_of
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.view import View
from carnival.web.html.widgets import plural

QUESTIONS = {"who": "Who took the prizes?", "when": "When?", "where": "Where are they hidden?"}
_ANSWERS = {"who": "It was {}!", "when": "At {}!", "where": "They are hidden at the {}!"}


def instruction(stage: str, view: View, seat: Seat, automatic: bool) -> str:
    if stage == "board" and seat.bot:
        return f"It's {seat.name}'s turn."
    if stage == "call" and view.seat:
        return f"{seat.name} is guessing."
    tap = "" if automatic else " Tap the same pictures on your sheet."
    whom = ", then a player" if len(view.spaces) > 2 else ""
    return {
        "roll": f"{seat.name}, roll the die!",
        "go": f"{view.roll}! Tap a glowing place.",
        "cover": f"Only {seat.name} may look. Tap your picture!",
        "call": "All guess! It's time to guess!",
        "peek": "This is your detective sheet.",
        "note": f"Look what you found!{tap}",
        "ask": f"Ask a question! Tap a picture{whom}.",
        "guess": " ".join(QUESTIONS[kind] for kind in view.variant.kinds),
    }[view.phase if stage == "board" else stage]


def truth_told(kind: str, card: str) -> str:
    return _ANSWERS[kind].format(name_of(card))


def place_name(view: View, space: str) -> str:
    board = view.variant.board
    if space in board.rides:
        return f"the {name_of(space)}"
    steps = board.distances(space)
    ride = min(board.rides, key=steps.__getitem__)
    kind = "a Secret Path" if space in board.secret_paths else "the path"
    kind = f"the {space} start" if space in COLOURS else kind
    return f"{kind}, {plural(steps[ride], 'step')} before the {name_of(ride)}"


def stop_name(view: View, stop: str) -> str:
    board, name = view.variant.board, f"Go to {place_name(view, stop)}"
    if stop not in board.rides:
        return name + (", and ask a question" if view.variant.questions else "")
    cards = plural(view.counts[board.rides.index(stop)], "card")
    return f"{name}: {cards}, {'already seen' if stop in view.visited[view.seat] else 'new to you'}"


def board_summary(view: View, seats: tuple[Seat, ...]) -> str:
    places = zip(seats, view.spaces, strict=True)
    return " ".join(f"{seat.name} is at {place_name(view, space)}." for seat, space in places)


def question_asked(asked: Seat, card: str) -> str:
    return f"{asked.name}, have you crossed off {name_of(card)}?"


def deed(after: View, seats: tuple[Seat, ...], seat: int, move: Move) -> str:
    """What everyone saw a player do."""
    name = seats[seat].name
    if move.verb == "roll":
        return f"{name} rolled {after.roll}."
    if move.verb == "go":
        return f"{name} went to {place_name(after, move.thing)}."
    if move.verb == "ask":
        return f"{name} asked: {question_asked(seats[move.seat or 0], move.thing)}"
    if move.verb == "guess" and not after.spent[seat] % len(after.variant.kinds):
        return f"{name} has guessed."
    return ""


def winners_told(names: list[str]) -> str:
    if len(names) == 1:
        return f"{names[0]} wins!"
    return f"{', '.join(names[:-1])} and {names[-1]} share the win!"

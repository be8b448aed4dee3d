"""What each move does, and why one is refused."""

from carnival.core.chance import Stream
from carnival.core.errors import IllegalMove
from carnival.games.clue.rules.cards import CARDS, DIE, KINDS, name_of
from carnival.games.clue.rules.moves import NOTE, ROLL, Move
from carnival.games.clue.rules.state import Question, State, Walk

_DUE = {
    "roll": "Roll the die first.",
    "go": "Choose where to stop.",
    "ask": "You ended on the path, so ask someone a question.",
    "note": "Cross off what you found first.",
    "guess": "It is time for everyone to guess.",
    "over": "The game is over.",
}


def play(state: State, move: Move) -> State:
    if move.verb != state.phase or state.phase == "over":
        raise IllegalMove(_DUE[state.phase])
    if move == ROLL:
        return _roll(state)
    if move == NOTE:
        return _note(state)
    if move.verb == "go" and move.seat is None:
        return _go(state, move.thing)
    if move.verb == "guess" and move.seat is None:
        return _guess(state, move.thing)
    if move.verb == "ask" and move.seat is not None:
        return _ask(state, move.seat, move.thing)
    raise IllegalMove(_DUE[state.phase])


def _roll(state: State) -> State:
    roll = Stream(state.seed, "clue", "die", state.seat, state.round).choice(DIE)
    return state._replace(phase="go", roll=roll)


def _go(state: State, stop: str) -> State:
    board, mover = state.variant.board, state.mover
    route = board.routes(mover.space, state.roll).get(stop)
    if route is None:
        raise IllegalMove(_why_not(state, stop))
    state = state._replace(walk=Walk(state.seat, state.roll, route))
    if stop in board.rides:
        visited = mover.visited if stop in mover.visited else (*mover.visited, stop)
        return state.with_mover(mover._replace(space=stop, visited=visited))._replace(phase="note")
    state = state.with_mover(mover._replace(space=stop))
    return state._replace(phase="ask") if state.variant.questions else _end_turn(state)


def _why_not(state: State, stop: str) -> str:
    board = state.variant.board
    if stop not in board.exits:
        return f"This board has no space {stop[:40]!r}."
    if stop not in board.rides:
        return f"On the path you must follow the arrows for all {state.roll} steps."
    if stop == state.mover.space:
        return "You cannot stop at the ride you have just left."
    return f"The {name_of(stop)} is more than {state.roll} steps away."


def _ask(state: State, seat: int, card: str) -> State:
    if seat == state.seat or not 0 <= seat < len(state.detectives):
        raise IllegalMove("Ask one of the other players.")
    if card not in CARDS:
        raise IllegalMove("Ask about a person, a time or a place on your sheet.")
    asked = state.detectives[seat]
    question = Question(state.seat, seat, card, asked.visited, card in asked.crossed)
    return state._replace(phase="note", questions=(*state.questions, question))


def _note(state: State) -> State:
    crossed = state.mover.crossed.union(state.shown)
    return _end_turn(state.with_mover(state.mover._replace(crossed=crossed)))


def _end_turn(state: State) -> State:
    if state.seat + 1 < len(state.detectives):
        return state._replace(seat=state.seat + 1, phase="roll", roll=0)
    return state._replace(seat=0, phase="guess", roll=0)


def _guess(state: State, card: str) -> State:
    mover, kinds = state.mover, state.variant.kinds
    kind = kinds[len(mover.guesses) % len(kinds)]
    if card not in KINDS[kind]:
        raise IllegalMove(f"Guess {kind} now.")
    if card in mover.crossed:
        raise IllegalMove(f"You have crossed off {name_of(card)}, so that cannot be it.")
    state = state.with_mover(mover._replace(guesses=(*mover.guesses, card)))
    if kind != kinds[-1]:
        return state
    if state.seat + 1 < len(state.detectives):
        return state._replace(seat=state.seat + 1)
    if state.round + 1 < state.variant.rounds:
        return state._replace(round=state.round + 1, seat=0, phase="roll")
    return state._replace(phase="over")

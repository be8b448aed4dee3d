"""What each move does."""

from carnival.core.chance import Stream
from carnival.core.errors import IllegalMove
from carnival.games.clue.rules.cards import DIE
from carnival.games.clue.rules.moves import Move, refusal
from carnival.games.clue.rules.state import Guess, Question, State, Thief, Walk


def play(state: State, move: Move) -> State:
    if reason := refusal(state, move):
        raise IllegalMove(reason)
    return _EFFECTS[move.verb](state, move)


def _roll(state: State, _: Move) -> State:
    roll = Stream(state.seed, "clue", "die", state.seat, state.round).choice(DIE)
    return state._replace(phase="go", roll=roll)


def _go(state: State, move: Move) -> State:
    board, mover, stop = state.variant.board, state.mover, move.thing
    route = board.routes(mover.space, state.roll)[stop]
    cards = stop in board.rides and bool(state.piles[board.rides.index(stop)])
    first = stop in board.rides and stop not in mover.visited
    walk = Walk(state.seat, state.roll, route, cards and (first or state.variant.team))
    visited = (*mover.visited, stop) if first else mover.visited
    mover = mover._replace(space=stop, visited=visited, steps=mover.steps + len(route) - 1)
    state = state.with_mover(mover)._replace(walk=walk)
    if cards:
        return state._replace(phase="note")
    return state._replace(phase="ask") if state.variant.questions else _end_turn(state)


def _ask(state: State, move: Move) -> State:
    seat, card = move.seat or 0, move.thing
    asked = state.detectives[seat]
    question = Question(state.seat, seat, card, asked.visited, card in asked.crossed)
    return state._replace(phase="note", questions=(*state.questions, question))


def _note(state: State, _: Move) -> State:
    shown, mover = state.shown, state.mover
    if state.variant.team:
        piles = (tuple(card for card in pile if card not in shown) for pile in state.piles)
        state = state._replace(piles=tuple(piles))
    return _end_turn(state.with_mover(mover._replace(crossed=mover.crossed.union(shown))))


def _end_turn(state: State) -> State:
    if state.thief:
        return _thief_steps(state, state.thief)
    if state.seat + 1 < len(state.detectives):
        return state._replace(seat=state.seat + 1, phase="roll", roll=0)
    return state._replace(seat=0, phase="guess", roll=0)


def _thief_steps(state: State, thief: Thief) -> State:
    thief, count = thief._replace(steps=thief.steps + 1), len(state.detectives)
    rounds, seat = divmod(thief.steps, count)
    state = state._replace(thief=thief, round=rounds, seat=seat, phase="roll", roll=0)
    if thief.steps_left and any(state.piles):
        return state
    # The next person names the thief, since nobody wants to watch a bot do it.
    order = [(seat + n) % count for n in range(count)]
    return state._replace(phase="guess", seat=min(order, key=lambda n: state.detectives[n].bot))


def _guess(state: State, move: Move) -> State:
    guesses = (*state.mover.guesses, move.thing)
    state = state.with_mover(state.mover._replace(guesses=guesses))._replace(phase="guess")
    if len(guesses) % len(state.variant.kinds):
        return state
    if state.variant.team:
        everyone = tuple(each._replace(guesses=guesses) for each in state.detectives)
        return state._replace(detectives=everyone, phase="over")
    if state.seat + 1 < len(state.detectives):
        return state._replace(seat=state.seat + 1)
    return _end_round(state)


def _end_round(state: State) -> State:
    if state.edition.guesses_seen:
        tokens = len(state.variant.kinds)
        seen = (Guess(n, d.guesses[-tokens:], d.visited) for n, d in enumerate(state.detectives))
        state = state._replace(seen=(*state.seen, *seen))
    if state.round + 1 < state.variant.rounds:
        return state._replace(round=state.round + 1, seat=0, phase="roll")
    return state._replace(phase="over")


_EFFECTS = {"roll": _roll, "go": _go, "ask": _ask, "note": _note, "guess": _guess}

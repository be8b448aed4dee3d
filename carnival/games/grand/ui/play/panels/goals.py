"""The tricks and finales: each a picture with everyone's progress, and its words a tap away."""

from functools import lru_cache
from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.goals import HOUSE, PRINTED, Goal
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import ROUNDS, FinaleCard, State
from carnival.games.grand.rules import awards
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels.tiles import MET, MISSED, Mark, Tile, row
from carnival.games.grand.ui.sheet.lines import ORIGINS
from carnival.text import Text, joined, listed, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import drawing, player
from carnival.web.play.situation import Situation


class Card(NamedTuple):
    kind: str  # "trick" or "finale"
    id: str
    name: Text
    goal: Goal
    gives: Text
    marks: tuple[Mark, ...]  # by seat
    origin: str  # of what it gives
    reward: Text = ""  # a trick's, in short
    deadline: Text = ""
    urgent: bool = False

    @property
    def tile(self) -> Tile:
        symbol = f"{self.kind}-{self.id}"
        return Tile(symbol, symbol, self.name, self.marks, urgent=self.urgent, raced=True)


@lru_cache(maxsize=256)
def _progress(goal: Goal, ground: Fairground) -> Mark:
    if goal.at_once:
        return Mark("", 0, msg("Not yet"))
    count = goal.progress(ground)
    share = count / (goal.target + goal.mallets(ground))
    words: Text = msg("{count} of {target}", count=count, target=goal.target)
    if left := goal.mallets(ground):
        cover = plural("Cover {count} mallet first.", "Cover {count} mallets first.", left)
        words = joined((words, cover), ". ")
    if left and count == goal.target:
        return Mark("", share, words, symbol="mallet")
    return Mark(str(count), share, words, target=goal.target)


def _until(card: Card, state: State, last_round: int) -> Card:
    """A lone player's card, which leaves after a round."""
    if card.marks[0] in (MET, MISSED):
        return card
    if state.round < last_round:
        return card._replace(deadline=msg("Until round {round} ends", round=last_round))
    turns = len(state.hand.numbers) + bool(state.turn.covered)
    left = plural("{count} turn left", "{count} turns left", turns)
    return card._replace(
        deadline=left, urgent=state.round < ROUNDS or bool(state.deal.finale_level)
    )


def _trick(state: State, preview: State, place: int, key: str) -> Card:
    trick = TRICKS[key]
    marks = tuple(
        MET
        if key in ground.tricks
        else MISSED
        if key in hand.lost_tricks
        else _progress(trick.goal, ground)
        for ground, hand in zip(preview.grounds, state.hands, strict=True)
    )
    card = Card(
        "trick", key, trick.name, trick.goal, trick.ability, marks, trick.origin, trick.brief
    )
    if len(marks) == 1:
        return _until(card, state, awards.SOLO_LAST_ROUNDS[place])
    if all(mark in (MET, MISSED) for mark in marks):
        return card
    if MET in marks:
        return card._replace(deadline=msg("It leaves after everyone's next turn."), urgent=True)
    return card._replace(deadline=msg("Once someone has it, the others get one more turn."))


def _finale(state: State, preview: State, dealt: FinaleCard) -> Card:
    finale, level = FINALES[dealt.id], state.deal.finale_level
    gone = state.round > dealt.last_round or any(dealt.id in hand.finales for hand in preview.hands)
    marks = tuple(
        MET
        if dealt.id in hand.finales
        else MISSED
        if gone or (hand.finales and not level)
        else _progress(finale.goal, ground)
        for ground, hand in zip(preview.grounds, preview.hands, strict=True)
    )
    gives = msg("8 points for the first.") if len(marks) > 1 else msg("Scores 8 points.")
    if state.position.finale_level:
        gives = msg("Claim it and your title rises a rank. Miss it and it falls one.")
    card = Card("finale", dealt.id, finale.name, finale.goal, gives, marks, PRINTED)
    return _until(card, state, dealt.last_round) if len(marks) == 1 else card


def cards(state: State, preview: State) -> list[Card]:
    """Progress is as the preview would leave it, and deadlines as the game stands."""
    tricks = [_trick(state, preview, place, t) for place, t in enumerate(state.deal.tricks)]
    return tricks + [_finale(state, preview, card) for card in state.deal.finales]


def title(state: State) -> Text:
    return msg("Tricks and finales") if state.deal.finales else msg("Tricks")


def cards_row(now: Situation, dealt: list[Card], shown: int) -> Html:
    tiles = tuple([card.tile for card in dealt])
    return row("cards", title(now.match.state), do.Cards(), tiles, now.match.setup.seats, shown)


def source(card: Card) -> Child:
    """Where a card that is not printed comes from, by its least certain half."""
    origin = next((each for each in ORIGINS if each in (card.origin, card.goal.origin)), None)
    why = origin == HOUSE and msg("It stands in for one of the box's cards.")
    return origin and h.span["gc-source"](h.span["tag"](ORIGINS[origin]), " ", why)


def listing(state: State, seats: tuple[Seat, ...]) -> Html:
    def standing(card: Card) -> Child:
        if len(seats) == 1:
            return h.p(card.marks[0].words)
        both = zip(seats, card.marks, strict=True)
        begun = [h.li(player(seat), " ", m.words) for seat, m in both if m.share or m.look]
        return bool(begun) and h.ul["plain gc-standings"](begun)

    return h.ul["plain gc-listed"](
        h.li(
            drawing(card.tile.symbol),
            h.div(
                h.h3(card.name),
                h.p(h.b(card.goal.text)),
                h.p(card.gives),
                standing(card),
                card.deadline and h.p["gc-deadline", card.urgent and "urgent"](card.deadline),
                source(card),
            ),
        )
        for card in cards(state, state)
    )


def warning(leaving: tuple[str, ...], preview: State, seat: int) -> Text:
    """Of the seat's last chances, those that its turn in hand does not take."""
    met = preview.grounds[seat].tricks + preview.hands[seat].finales
    goals = [TRICKS.get(card) or FINALES[card] for card in leaving if card not in met]
    if not goals:
        return ""
    said = msg("Last chance for {cards}.", cards=listed(card.name for card in goals))
    return joined((said, len(goals) == 1 and goals[0].goal.text))

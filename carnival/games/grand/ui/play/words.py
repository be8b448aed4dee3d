"""What the bar says and offers at each moment of a game."""

from carnival.core.names import shown_name
from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.actions import Look
from carnival.games.grand.ui.play.guide.tips import tip_named
from carnival.games.grand.ui.play.model import Framing, TableModel
from carnival.games.grand.ui.play.panels import bar
from carnival.games.grand.ui.play.turn import prompts
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text, joined, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, drawing, player
from carnival.web.play.situation import Situation


def words(model: TableModel, now: Situation, framing: Framing, warning: Text, beside: bool) -> Html:
    """With `beside` there are no tools, so a small bar may set them beside its one button."""
    state, seats, held = now.match.state, now.match.setup.seats, model.held
    seat, tip = state.seat, None
    headline: Child
    detail: Child
    if model.looking:
        seat = model.shown(state)
        headline, detail = _looking(model, now, seat)
    elif held:
        framed = framing.prompt or framing.opening
        tip = model.guidance.tip and not framed and tip_named(model.guidance.tip)
        whose = len(seats) > 1 and (player(seats[seat]), " ")
        headline = whose, framing.prompt or prompts.prompt(held)
        detail = _detail(model, now, held, warning)
        if not (detail or tip or model.drafting):
            detail = framing.opening or (_news(model, now), _earlier(model, now))
    else:
        headline, detail = framing.prompt or _waiting(now), _news(model, now)
    return h.div["gc-words", beside and "gc-beside", f"seat-{seats[seat].colour}"](
        h.p["gc-prompt"](headline),
        h.p["gc-detail"](detail),
        tip
        and h.p["gc-tip"](drawing(tip.symbol), h.span(tip.text), id=f"tip-{model.guidance.tip}"),
        tabindex=0,
    )


def onward(model: TableModel, now: Situation) -> Child:
    """The bar's main button."""
    if not model.looking:
        return model.held and bar.onward(model.held)
    seat = model.shown(now.match.state)
    waits_here = now.away and now.here(seat)
    return not waits_here and button(
        msg("Back to the game"), Look(seat), "go", forward=not now.away
    )


def _looking(model: TableModel, now: Situation, seat: int) -> tuple[Child, Child]:
    name, trial = shown_name(now.match.setup.seats[seat].name), model.trial
    if trial and model.drafting:
        asked = prompts.prompt(trial) if trial.draft.phase or trial.tool else ""
        return joined((msg("Just trying. Nothing is played."), asked)), bar.earnings(
            trial.draft, model.told
        )
    invitation = msg("Tap a piece or a guest to try a move.") if trial else ""
    if now.away and now.here(seat):
        return _waiting(now), invitation
    last = model.stories.get(seat)
    told = last and h.span["gc-turn"](last.told(name, False))
    return msg("{name}'s Fairground", name=name), (invitation, " ", told)


def _detail(model: TableModel, now: Situation, choice: Choice, warning: Text) -> Child:
    if model.hinting:
        return h.span["gc-thinking"](msg("Looking for a good move"))
    if model.hint and model.hint.choice is choice:
        said = msg("Hint {number}: {reason}", number=now.match.hints, reason=model.hint.reason)
        return bar.remark("hint", said, "hinted")
    if model.returning:
        return plural(
            "Tickets worth 5 earn {count} point. Choose which kinds to return.",
            "Tickets worth 5 earn {count} points. Choose which kinds to return.",
            races.return_prizes(choice.draft.state)[0],
        )
    earned = bar.earnings(choice.draft, model.told)
    return (bar.remark("warning", warning, "urgent"), earned) if warning else earned


def _waiting(now: Situation) -> Child:
    if now.match.over:
        return msg("The fair is built!")
    name = shown_name(now.match.setup.seats[now.match.state.seat].name)
    if now.away:
        return msg("{name} is playing elsewhere.", name=name)
    if now.can_play:
        return msg("{name} to play.", name=name)
    doing = msg("{name} is thinking") if now.thinking else msg("{name} is playing")
    return h.span["gc-thinking"](doing.filled(name=name))


def _earlier(model: TableModel, now: Situation) -> Child:
    """What the others did before that, since this player's own last turn."""
    seats, playing = now.match.setup.seats, now.match.state.seat
    before = [told for told in model.stories.values() if told.deeds][1:]
    return [
        (" ", h.span["gc-turn gc-earlier"](told.told(shown_name(seats[told.seat].name), False)))
        for told in before
        if told.seat != playing
    ]


def _news(model: TableModel, now: Situation) -> Text:
    """The last turn played, and the score to beat of whoever sent this deal."""
    seats, said = now.match.setup.seats, []
    if last := next((told for told in model.stories.values() if told.deeds), None):
        who = msg("Your last turn") if len(seats) == 1 else shown_name(seats[last.seat].name)
        said.append(last.told(who, False))
    if beat := running.to_beat(now.rival, now.rival_seat):
        said.append(msg("To beat: {name}'s {total}.", name=beat[0], total=beat[1]))
    return joined(said)

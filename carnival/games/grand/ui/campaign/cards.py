"""What stands round the map: the standings, the chosen city, and every city's poster."""

from carnival.core.names import shown_name
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.campaign.tours import Tour
from carnival.games.grand.ui.campaign.visits import Visit
from carnival.text import Text, joined, listed, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, control, icon, icon_button, notice, player
from carnival.web.values import Action


class Play(Action):
    """Go on with the city's game in progress, or else set one up."""

    city: str = ""


class Rules(Action):
    topic: str


class RemoveVisit(Action):
    key: str


def standings(tour: Tour) -> Html:
    played, stops = len(tour.latest), len(road())
    progress = msg("{played} of {stops} cities played", played=played, stops=stops)
    chips: Child
    if tour.alone:
        best = tour.best_title()
        title = best and msg("Best title: {title}", title=h.b(best.words))
        chips = [h.li(player(seat), " ", h.span(title)) for seat in tour.people]
    else:
        ranked = tour.standings()
        chips = [
            h.li[0 < wins == ranked[0][1] and "leading"](
                player(seat), " ", h.b(plural("{count} win", "{count} wins", wins))
            )
            for seat, wins in ranked
        ]
    return h.section["tour-standings"](
        h.h2(msg("The tour is complete!") if played == stops else progress),
        chips and h.ul["plain"](chips, aria_label=msg("Standings")),
    )


def stop(tour: Tour, city_id: str) -> Html:
    city, stops, best = CITIES[city_id], list(road()), tour.best_title(city_id)
    here = [_visit(key, visit) for key, visit in tour.visits.items() if visit.city == city_id]
    where = msg("Stop {stop} of {stops}", stop=stops.index(city_id) + 1, stops=len(stops))
    scoring = button(msg("Scoring"), Rules(city_id), icon_name="book")
    words = h.div["stack"](h.p["eyebrow"](where), h.h2(city.name), h.p(city.theme), scoring)
    rival = msg("Needs an opponent. If you are alone, a bot will sit down with you.")
    body = (
        h.div["stop-head"](poster(city_id), words),
        city_id in tour.begun and notice(msg("Your game here is waiting for you."), "good"),
        tour.alone and not city.solo and notice(rival),
        best and h.p["best-title"](msg("Best title: {title}", title=h.b(best.words))),
        here and h.h3(plural("{count} visit", "{count} visits", len(here))),
        here and h.ul["visits plain"](reversed(here)),
    )
    return card("", body, "stop")


def posters(tour: Tour) -> Html:
    return card(msg("Cities"), h.div["tour"](_poster(tour, city) for city in road()))


def _poster(tour: Tour, city_id: str) -> Html:
    city, latest, best = CITIES[city_id], tour.latest.get(city_id), tour.best_title(city_id)
    note: Child
    if city_id in tour.begun:
        note = icon("play"), msg("In progress")
    elif latest:
        note = best.words if best else _headline(latest)
    else:
        note = msg("Needs an opponent") if tour.alone and not city.solo else msg("Not yet played")
    said = h.span["unseen"](msg("Play {city}", city=city.name), ": ")
    body = poster(city_id, small=True), said, h.small(note)
    return control(body, Play(city_id), "played" if latest or city_id in tour.begun else "")


def _headline(visit: Visit) -> Text:
    if len(visit.names) == 1:
        return visit.earned.words if visit.earned else about.points(visit.totals[0])
    names = listed(shown_name(visit.names[winner]) for winner in visit.winners)
    if len(visit.winners) > 1:
        return msg("{names} shared the win", names=names)
    return msg("{name} won", name=names)


def _visit(key: str, visit: Visit) -> Html:
    scores = zip(map(h.bdi, map(shown_name, visit.names)), visit.totals, strict=True)
    source = visit.cardboard and (" ", h.span["tag"](msg("Score pad")))
    detail = h.small["soft"](joined(map(joined, scores), ", "))
    remove = icon_button("trash", msg("Remove this visit"), RemoveVisit(key), "quiet")
    return h.li(h.p["grow"](h.b(_headline(visit)), source, detail), remove)

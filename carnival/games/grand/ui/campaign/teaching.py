"""The lessons that a stop on the road calls for."""

from itertools import takewhile

from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.reference.modules import MODULE_TOPICS
from carnival.text import msg
from carnival.web.actions import Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, drawing


def lessons_offer(city: str) -> Child:
    """For each module that the road first meets in this city."""
    passed = takewhile(city.__ne__, road())
    known = {module for earlier in passed for module in CITIES[earlier].modules}
    lessons = [_lesson(module) for module in CITIES[city].modules if module not in known]
    return lessons and (h.h3(msg("New in this city")), h.ul["options plain"](lessons))


def _lesson(module: str) -> Html:
    topic = MODULE_TOPICS[module]
    said = msg("Learn {topic}", topic=topic.title)
    learn = button(msg("Learn"), Open(routes.Lesson(module)), "go", aria_label=said)
    words = h.p["grow"](h.b(topic.title), h.small(topic.summary))
    return h.li["option"](drawing(topic.symbol), words, learn)

"""Home's markup."""

from typing import NamedTuple

from carnival.web.markup import (
    button,
    control,
    drawing,
    emblem,
    escape,
    icon,
    icon_button,
    notice,
    plural,
)
from carnival.web.screens.words import CLUE, GRAND, listed
from carnival.web.storage.summary import Summary

SHOWN = 2
SAFARI = (
    "Safari clears saves after seven days without a visit. To keep them, tap Share, then Add to "
    "Home Screen. Move your games there with Export and Import, under Your games."
)


class Front(NamedTuple):
    """What home shows. The defaults are a newcomer's."""

    playing: tuple[Summary, ...] = ()
    seasoned: bool = False
    taught: bool = False
    streak: int = 0
    done_today: bool = False
    damaged: int = 0
    offline: bool = False
    update: bool = False
    safari: bool = False


def home_view(front: Front) -> str:
    return (
        f'<div class="home">{_poster(front)}<div class="home-stalls">{_notices(front)}'
        f"{_resume(front.playing)}{_games(front)}{_sideshows(front)}</div></div>"
    )


def _poster(front: Front) -> str:
    offline = f'<p class="home-offline">{icon("check")}Ready to play offline</p>'
    return (
        f'<div class="home-poster awning">{drawing("home-fair", "home-scene")}'
        '<div class="home-title"><p class="home-call">Step right up</p><h1>Carnival</h1></div>'
        f"{offline if front.offline else ''}"
        f"{icon_button('settings', 'Settings and about', 'open settings', 'home-settings')}</div>"
    )


def _notices(front: Front) -> str:
    notices = []
    if front.update:
        notices.append(notice("A new version is ready.", "good", button("Update", "update", "go")))
    if front.damaged:
        text = f"{plural(front.damaged, 'damaged save')} set aside. The rest are fine."
        notices.append(notice(text, "warning", button("Show", "open games")))
    if front.safari:
        notices.append(notice(SAFARI, "", button("Got it", "understood")))
    return "".join(notices)


def _resume(playing: tuple[Summary, ...]) -> str:
    if not playing:
        return ""
    tickets = "".join(map(_ticket, playing[:SHOWN]))
    if len(playing) > SHOWN:
        tickets += button(f"{len(playing) - SHOWN} more", "open games", "quiet")
    return f'<section class="home-resume" aria-label="Games in progress">{tickets}</section>'


def _ticket(game: Summary) -> str:
    emblems = "".join(emblem(seat.colour) for seat in game.seats)
    names = escape(listed([seat.name for seat in game.seats]))
    body = (
        f'<span class="admit-stub">{icon("play")}</span><span class="admit-text">'
        f"<strong>{escape(str(game.title))}</strong>"
        f'<small><b>Resume</b> · {names}</small></span><span class="admit-seats">{emblems}</span>'
    )
    return control(body, f"resume {game.id}", "admit", forward=True)


def _games(front: Front) -> str:
    learn = "" if front.seasoned else "gold"
    grand = _game(
        "grand",
        GRAND,
        "Lay out the rides, draw the crowds, build the finest fair on the road.",
        "1–4 players",
        button(
            "Learn",
            "open lessons" if front.seasoned or front.taught else "open lessons first",
            learn,
            icon_name="hint",
            aria_label=f"Learn {GRAND}",
        ),
    )
    clue = _game(
        "clue",
        CLUE,
        "Who took the prizes, and when? A mystery for detectives who cannot read yet.",
        "2–5 players, or one and a bot",
        button("Learn", "open clue-lesson", learn, icon_name="hint", aria_label=f"Learn {CLUE}"),
    )
    return f'<div class="home-games">{grand}{clue}</div>'


def _game(family: str, title: str, pitch: str, seats: str, learn: str) -> str:
    kind = "big primary" if family == "grand" else "big go"
    play = button("Play", f"open setup {family}", kind, aria_label=f"Play {title}")
    return (
        f'<section class="bill bill-{family}">{drawing(f"home-{family}", "bill-art")}'
        f'<div class="bill-text"><p class="eyebrow">{seats}</p><h2>{title}</h2><p>{pitch}</p>'
        f'<div class="bill-ways">{play}{learn}</div></div></section>'
    )


def _sideshows(front: Front) -> str:
    daily = f"{plural(front.streak, 'day')} in a row" if front.streak else "One deal for all"
    shows = (
        ("check" if front.done_today else "calendar", "Daily challenge", daily, "open daily"),
        ("map", "Campaign", "Tour ten cities", "open campaign"),
        ("link", "Paste a link or code", "From a friend", "paste"),
        ("history", "Your games", "History and files", "open games"),
        ("pad", "Score pad", "For the real box", "open pad"),
        ("tiles", "Components", "Match your box", "open packs"),
    )
    tiles = "".join(
        control(
            f"{icon(sign)}<span><strong>{name}</strong><small>{line}</small></span>", act, "show"
        )
        for sign, name, line, act in shows
    )
    return f'<nav class="home-shows" aria-label="More">{tiles}</nav>'

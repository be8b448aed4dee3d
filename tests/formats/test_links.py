"""Links and codes as they really arrive."""

import re
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival import registry
from carnival.core.errors import BadLink, BadSetup, CarnivalError, NewerVersion, TooLarge
from carnival.core.setup import LONGEST_NAME, Seat, Setup, seats_for
from carnival.formats import envelope, links
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.registry import play_out
from tests.playing import finished

SITE = "https://example.org/games/carnival/"
SETUP = Setup("grand", 123456789, (Seat("Zoë <b>", "green"),), Options("duluth", difficulty="hard"))
FUZZ = settings(derandomize=True, deadline=None, max_examples=300)


MATCH = finished(SETUP)._replace(hints=2)
RESULT, CHALLENGE, CODE = (
    links.result_link(MATCH),
    links.challenge_link(SETUP),
    links.short_code(SETUP),
)


def wrapped(text, width, gap):
    return gap.join(text[start : start + width] for start in range(0, len(text), width))


DAMAGE = {
    "clean": lambda link: link,
    "no hash": lambda link: link[1:],
    "site": lambda link: SITE + link,
    "spaces": lambda link: f"  {wrapped(SITE + link, 7, ' ')}\u00a0\n",
    "line breaks": lambda link: wrapped(SITE + link, 30, "\r\n"),
    "quoted mail": lambda link: "> " + wrapped(SITE + link, 20, "\n> "),
    "invisible": lambda link: wrapped(SITE + link, 9, "\u200b"),
    "quotes": lambda link: f"“{SITE}{link}”",
    "brackets": lambda link: f"<{SITE}{link}>",
    "markdown": lambda link: f"[my game]({SITE}{link})",
    "full stop": lambda link: f"{SITE}{link}.",
    "sentence": lambda link: f"Day #12: beat this! {SITE}{link} see you #carnival",
    "percent": lambda link: quote(SITE + link, safe=""),
    "percent twice": lambda link: quote(quote(SITE + link, safe=""), safe=""),
    "percent gap": lambda link: SITE + wrapped(link, 11, "%20"),
    "query before": lambda link: f"{SITE}?utm_source=chat&fbclid=A1{link}",
    "glued word": lambda link: f"look{SITE}{link}Thanks2you",
    "query after": lambda link: f"{SITE}{link}?utm_source=chat&fbclid=A1",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_ordinary_damage_changes_nothing(damage):
    assert links.open_link(damage(RESULT)) == MATCH
    assert links.open_link(damage(CHALLENGE)) == links.open_link(CHALLENGE)


def test_a_challenge_is_the_same_deal_without_the_name_or_the_moves():
    match = links.open_link(CHALLENGE)
    assert match.setup == MATCH.setup._replace(seats=(Seat("Player 1", "green"),))
    assert (match.moves, match.state.stack) == ((), MATCH.states[0].stack)


@pytest.mark.parametrize(
    ("game", "city", "bots", "seated"),
    [
        ("grand", "tulsa", ["", "", ""], [""]),
        ("grand", "savannah", ["hard", "easy"], ["", "medium"]),
        ("grand", "tulsa", ["hard", ""], ["hard", ""]),
        ("clue-clever", "", ["", ""], ["", "medium"]),
        ("clue-simple", "", ["", "easy", "hard"], ["", "easy", "hard"]),
    ],
)
def test_a_challenge_seats_one_person_and_keeps_their_opponents(game, city, bots, seated):
    match = links.open_link(
        links.challenge_link(
            Setup(game, 5, seats_for(*bots), registry.options_from(game, {"city": city}))
        )
    )
    assert [seat.bot for seat in match.setup.seats] == seated


@pytest.mark.parametrize(
    "typed",
    [
        CODE,
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " – "),
        " ".join(CODE),
        CODE.replace("1", "l").replace("0", "O"),
        f"The code is {CODE}. Good luck",
        f"{SITE}#{CODE}",
    ],
)
def test_a_code_opens_however_it_is_typed(typed):
    assert links.open_link(typed) == links.open_link(CHALLENGE)


@pytest.mark.parametrize("link", [RESULT, CHALLENGE, CODE.replace("-", "")])
def test_a_cut_or_altered_link_is_caught(link):
    cut = [link[:end] for end in range(len(link))]
    places = range(link.startswith("#"), len(link))
    altered = [link[:n] + ("2" if link[n] != "2" else "3") + link[n + 1 :] for n in places]
    dropped = [link[:n] + link[n + 1 :] for n in places]
    for text in [*cut, *altered, *dropped]:
        with pytest.raises(BadLink, match="cut"):
            links.open_link(text)


@pytest.mark.parametrize("change", [str.lower, str.upper, str.swapcase, str.title])
@pytest.mark.parametrize("link", [RESULT, CHALLENGE])
def test_a_link_whose_case_was_changed_says_so(link, change):
    with pytest.raises(BadLink, match="capital and small letters"):
        links.open_link(change(f"Beat this {SITE}{link} today"))


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_every_link_in_a_text_is_found_once(damage):
    wanted = [RESULT, CHALLENGE, links.challenge_link(SETUP, "Zoë")]
    gap = "\n" if damage(RESULT) == RESULT[1:] else " and\n[12:01] Ada: "
    text = gap.join(map(damage, [*wanted, RESULT])) + f"\n> {SITE}{RESULT[:20]}… #carnival"
    assert [found.link for found in envelope.unseal_all(text)] == wanted


def test_a_cut_link_among_whole_ones_is_reported_in_its_place():
    first, cut = envelope.unseal_all(f"{CHALLENGE} {RESULT[:-4]}")
    assert first.link == CHALLENGE and isinstance(cut, BadLink)


def test_identities_and_the_sender_travel_and_a_challenge_holds_no_identity():
    seats = (SETUP.seats[0]._replace(person="00a1b2c3d4e5", renames=3),)
    match = finished(SETUP._replace(seats=seats))._replace(id="0123456789ab")
    assert links.open_link(link := links.result_link(match)) == match
    assert envelope.read(link).sender == "Zoë <b>"
    assert links.challenge_link(match.setup) == CHALLENGE


def test_a_newer_link_says_to_update():
    payload = envelope.read(CHALLENGE).payload
    for text in (
        envelope.seal("c", payload, version="3"),
        envelope.seal("y", payload),
        envelope.seal_aloud(payload, version="2"),
        envelope.seal("c", bytes([payload[0] + 128]) + payload[1:]),
        envelope.seal("c", bytes([1, 0, 31, 0])),
    ):
        with pytest.raises(NewerVersion, match="(?i)update"):
            links.open_link(text)


def test_a_link_past_the_limit_is_refused_unread():
    with pytest.raises(TooLarge, match="16 KB"):
        links.open_link(RESULT + " " * envelope.LONGEST_LINK)
    with pytest.raises(TooLarge):
        envelope.seal("c", bytes(13_000))


def test_a_pack_that_inflates_without_end_is_refused():
    bomb = zlib.compress(b" " * 5_000_000, 9, -15)
    with pytest.raises(BadLink):
        links.open_link(envelope.seal("c", envelope.read(CHALLENGE).payload + bomb))


def test_a_pack_travels_in_links_but_not_in_a_code():
    match = finished(SETUP._replace(options=SETUP.options._replace(pack='{"tulsa":[2,3,5,8,13]}')))
    assert links.open_link(links.result_link(match)) == match
    opened = links.open_link(links.challenge_link(match.setup))
    assert opened.state.deal.pack.tulsa == (2, 3, 5, 8, 13)
    with pytest.raises(BadSetup, match="Send the link"):
        links.short_code(match.setup)


@pytest.mark.parametrize("city", [city.id for city in CITIES.values() if city.solo])
def test_links_stay_short_and_plain(city):
    seat = Seat("🎪" * LONGEST_NAME, "purple", "easy", "f" * 12, 20)
    setup = Setup("grand", 2**64 - 1, (seat,), Options(city, MODULES, "extreme", "severe"))
    assert re.fullmatch("#[0-9A-Za-z]{1,59}", links.challenge_link(setup))
    link = links.result_link(play_out(registry.begin(setup))._replace(id="f" * 15))
    assert len(link) <= 400 and re.fullmatch("#[0-9A-Za-z]{1,250}(-[0-9A-Za-z]+)?", link)


def test_an_unfinished_game_has_no_result_link():
    with pytest.raises(BadSetup, match="finished"):
        links.result_link(MATCH.rewound(9))


def opens_or_explains(text):
    try:
        match = links.open_link(text)
    except CarnivalError as error:
        assert str(error).endswith(".")
    else:
        assert registry.replay(match.record) == match


@FUZZ
@given(st.text() | st.text("#cr1%25-aZ0 ", max_size=60))
def test_any_text_opens_or_gives_a_typed_error(text):
    opens_or_explains(text)


@FUZZ
@given(st.sampled_from("crpt"), st.integers(0, 20), st.binary(max_size=4), st.integers(0, 200))
def test_any_payload_with_a_good_checksum_opens_or_gives_a_typed_error(kind, place, noise, end):
    payload = envelope.read(RESULT).payload
    opens_or_explains(envelope.seal(kind, payload[:place] + noise + payload[place + 1 : end], "Z"))

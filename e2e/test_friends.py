"""Playing on separate devices: each tablet here is a browser profile of its own."""

import base64
import random

import pytest

from carnival import registry
from carnival.core.setup import Seat, Setup
from carnival.formats import links
from carnival.formats.leagues import League, merged
from carnival.games.grand.about import Options
from e2e.driver import LANDSCAPE, PHONE, PORTRAIT
from tests.formats.test_leagues import DEAL, game, opened, table
from tests.web.games import stored
from tests.web.screens.test_by_link import one_turn_on

NAMES = ("Ada", "Ben", "Cleo", "<i>Dev", "Eli")
FIVE = [game(name, luck) for luck, name in enumerate(NAMES)]
# A camera that looks at a picture, held a little askew, and counts the streams that are on.
CAMERA = """(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 960 });
    const pen = canvas.getContext("2d");
    window.camera = { picture: null, streams: [], refuses: false };
    navigator.mediaDevices.getUserMedia = async () => {
        if (camera.refuses) throw new DOMException("Refused", "NotAllowedError");
        const stream = canvas.captureStream(10);
        const filming = setInterval(() => {
            if (!stream.active) return clearInterval(filming);
            pen.resetTransform();
            pen.fillStyle = "#555";
            pen.fillRect(0, 0, 1280, 960);
            pen.setTransform(1.05, 0.09, -0.07, 1.05, 440, 10);
            if (camera.picture) pen.drawImage(camera.picture, 0, 0);
        }, 100);
        camera.streams.push(stream);
        return stream;
    };
})()"""
HOLD_UP = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    camera.picture = await createImageBitmap(new Blob([bytes]));
}"""


def take_turn(tablet, chance):
    """Touch forward controls until a link is due, and send it."""
    due_or_onward = "n => document.querySelector('[data-turn-link]') ? 'due' : inspect.forward(n)"
    while (
        place := tablet.page.wait_for_function(due_or_onward, arg=chance.random()).json_value()
    ) != "due":
        tablet.page.touchscreen.tap(*place)
    (link,) = tablet.attributes("data-turn-link")
    if tablet.screen == "play":
        tablet.tap("send-turn", "close")
    return link


@pytest.mark.sweep
def test_three_devices_play_a_whole_game_through_stale_repeated_and_forked_links(new_tablet):
    chance, seats = random.Random(1), tuple(map(Seat, NAMES, ("red", "blue", "green")))
    sent = [links.turn_link(registry.begin(Setup("grand", 5, seats, Options("base"))), 9)]
    tablets = [new_tablet(service_workers="block").open() for _ in seats]
    while not (match := links.open_link(sent[-1])).over:
        tablet = tablets[match.seat].follow(sent[-1])
        assert (tablet.screen, tablet.moves) == ("play", len(match.moves))
        if len(sent) == 5:
            assert "old one" in tablet.follow(sent[1]).text
            assert tablet.follow(sent[-1]).moves == len(match.moves)
            onlooker = tablets[match.seat - 2].follow(sent[-1])
            onlooker.wait_for(f".link-bar >> text=It is the turn of {seats[match.seat].name}")
        if len(sent) == 8:
            tablet.follow(one_turn_on(sent[-2], 3))
            assert "Round 1, turn 3: Ada played differently" in tablet.reload().text
            assert tablet.tap("show-line True", "show-line False", "keep-line").moves == len(
                match.moves
            )
        sent.append(take_turn(tablet, chance))
        assert links.open_link(sent[-1]).moves[: len(match.moves)] == match.moves
    for tablet in tablets:
        assert tablet.follow(sent[-1]).totals == [player.total for player in match.result().players]
        saves = [key.split("/")[1] for key in tablet.storage() if "/" in key]
        assert (saves.count("finished"), saves.count("playing")) == (1, 0)


def standings(tablet, count):
    tablet.wait_for(f".league-standings:not(:has(progress)) li:nth-child({count})")
    (link,) = tablet.attributes("data-league")
    assert tablet.attributes("data-standing") == [str(row[1]) for row in table(opened(link))]
    return link


def test_a_league_of_five_gathers_in_two_orders(loaded, tablet):
    ada, ben, cleo, dev, eli = map(League.of, FIVE)
    chat = [links.result_link(FIVE[0]), merged(ben, cleo).link(), links.result_link(FIVE[3])]
    chat += [merged(ada, eli).link(), merged(cleo, dev).link()]
    gathered = []
    for device, order in ((loaded, chat), (tablet.open(), [*reversed(chat), chat[1]])):
        for link in order:
            device.follow(link)
        gathered.append(standings(device, 5))
    assert gathered == [merged(ada, ben, cleo, dev, eli).link()] * 2
    assert "<i>Dev" in tablet.text and not tablet.attributes("data-board")
    tablet.check_layout((LANDSCAPE, PORTRAIT, PHONE), may_scroll=True)
    tablet.check_axe()


def test_a_race_is_read_from_pictures_of_the_screens(loaded, new_tablet):
    def hold_up(shown, reader):
        reader.page.evaluate(HOLD_UP, base64.b64encode(shown.page.screenshot()).decode())

    phone, host = new_tablet(size=PHONE, service_workers="block"), loaded
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))
    deal = DEAL._replace(seed=99)
    host.follow(links.challenge_link(deal)).tap("menu", "challenge")
    host.page.get_by_text("Race at the table").tap()
    host.wait_for(".league-start .qr")
    for device in (phone.open(), host):
        device.page.evaluate(CAMERA)

    hold_up(host.resize((600, 800)), phone)
    phone.tap("more", "paste")
    assert not any("/qr." in url for url in fetched)
    phone.tap("scan").wait_screen("play")
    assert any("/qr." in url for url in fetched)
    phone.page.wait_for_function("camera.streams.length && !camera.streams[0].active")

    ben = game("Ben", 2, deal)
    phone.page.evaluate("items => void Object.assign(localStorage, items)", stored(ben))
    phone.open().tap("more", "open games", "open game a1", "more", "share")
    hold_up(phone, host)
    host.tap("add-result").wait_for(".toast >> text=Added:")
    assert standings(host.tap("close"), 1) == League.of(ben._replace(id="a1")).link()

    host.page.evaluate("camera.refuses = true")
    host.tap("add-result").wait_for("text=The camera is not available")
    host.page.get_by_role("textbox").fill(links.result_link(game("Cleo", 3, deal)))
    standings(host.tap("open-link"), 2)
    host.resize(LANDSCAPE)

"""Work that must come out the same natively and in the browser, on its cut standard library."""

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.errors import CarnivalError
from carnival.core.setup import Setup, seats_for
from carnival.formats import links
from carnival.formats.exports import read_export
from carnival.games.grand.formats.packfile import differences, read_pack
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.scoring import scorer
from carnival.registry import play_out

READERS = {
    "position": lambda data: scorer.result(read_position(data)).to_json(),
    "pack": lambda data: differences(read_pack(data)),
    "export": lambda data: [registry.replay(record).record.moves for record in read_export(data)],
}


def newest(game):
    return registry.about(game).editions(game)[-1]


def outcome(work, *arguments):
    try:
        return work(*arguments)
    except CarnivalError as error:
        return type(error).__name__


def replayed(link):
    match = links.open_link(link)
    return match.result().to_json() | {"seed": match.setup.seed, "link": links.result_link(match)}


def bot_game(game, city, bots):
    options = registry.options_from(game, {"city": city})
    setup = Setup(game, 2**63 + 5, seats_for(*bots), options, newest(game))
    return replayed(links.result_link(play_out(registry.begin(setup))))


def encoded_files(kind, text):
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")
    return [READERS[kind](text.encode(encoding, "replace")) for encoding in encodings]


def damaged_files(kind, text):
    stream, data = Stream(1, kind), text.encode()
    damage = (b"", b"x", b"\xff", b"\0", b'"', b"[" * 3000, b"9" * 5000, b"1e999", b"\\ud800")
    places = [stream.choice(range(len(data))) for _ in range(60)]
    return [
        outcome(READERS[kind], data[:place] + stream.choice(damage) + data[place + 1 :])
        for place in places
    ]


def damaged_links(link):
    pasted = [f" <https://fair.example/?a=1{link}>. ", link.replace("#", "%23"), link + "\u200b"]
    return [outcome(replayed, text) for text in [*pasted, link[:-3], link + "é", "", "#" * 20_000]]


def refusals(game):
    match = registry.begin(registry.challenge_setup(Setup(game, 1, (), None, newest(game))))
    texts = ("", "nonsense", "9" * 5000, *map(str, play_out_at_random(match).moves))
    return [outcome(lambda text: bool(match.play(match.game.parse(text))), t) for t in texts]


def play_out_at_random(match):
    stream = Stream(1, "exercise")
    while not match.over:
        match = match.play(stream.choice(match.legal_moves()))
    return match

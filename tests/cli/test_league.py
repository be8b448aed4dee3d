import json

import pytest

from carnival.formats import links
from tests.formats.test_leagues import DEAL, game, total

GAMES = [game(name, luck) for luck, name in enumerate(("Ada", "Ben", "\x1b[31m[red]Cleo"))]
LINKS = list(map(links.result_link, GAMES))


def test_links_merge_into_standings_and_one_link(carnival, tmp_path):
    whole = json.loads(carnival("league", *LINKS, "--json"))
    best_first = sorted(GAMES, key=total, reverse=True)
    rows = [(row["name"], row["total"]) for row in whole["standings"]]
    assert rows == [(match.setup.seats[0].name, total(match)) for match in best_first]
    part = json.loads(carnival("league", *LINKS[:0:-1], "--json", "--url", "https://a.example/"))
    assert part["link"].startswith("https://a.example/#l2")
    (tmp_path / "chat.txt").write_text(f"Ours: {part['link']}\r\n", "utf-16")
    assert json.loads(carnival("league", tmp_path / "chat.txt", *LINKS[:2], "--json")) == whole


def test_the_table_keeps_names_as_text_and_ends_with_the_link(carnival):
    printed = carnival("league", *LINKS)
    assert r"\x1b[31m[red]Cleo" in printed and printed.split()[-1].startswith("#l2")


def test_every_link_in_a_file_is_taken_and_the_rest_are_named(carnival, tmp_path):
    lines = [f"Ada: play {links.challenge_link(DEAL)}", *(f'> "{link}"ok' for link in LINKS)]
    (tmp_path / "chat.txt").write_text("\n".join(lines))
    whole = carnival("league", *LINKS, "--json")
    assert carnival("league", tmp_path / "chat.txt", "--json") == whole
    assert carnival("league", " ".join(reversed(LINKS)), "--json") == whole
    assert len(carnival("replay", *LINKS, "--json").splitlines()) == 3


def test_a_result_that_finds_no_room_is_named(carnival):
    many = [links.result_link(game(f"Friend {n}", n)) for n in range(17)]
    error = carnival("league", "\n".join(many), status=2)
    assert "link 17" in error and "Friend 16" in error and "16 players" in error


def test_bots_results_make_a_league(carnival):
    runs = (carnival("simulate", "--bots", bot, "--json") for bot in ("random", "easy"))
    results = list(map(json.loads, runs))
    league = json.loads(carnival("league", *(result["link"] for result in results), "--json"))
    totals = sorted((result["players"][0]["total"] for result in results), reverse=True)
    assert [row["total"] for row in league["standings"]] == totals


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (links.result_link(game("Dev", 1, DEAL._replace(seed=5))), "different deals"),
        (LINKS[1][:-3], "cut short"),
        (links.challenge_link(DEAL), "result links"),
    ],
    ids=["deal", "cut", "challenge"],
)
def test_a_bad_link_is_named_by_its_place(carnival, link, cause):
    error = carnival("league", LINKS[0], link, status=2)
    assert "link 2" in error and cause in error


@pytest.mark.parametrize(
    ("flags", "edition"),
    [
        ((), 2),
        (("--edition", "1"), 1),
        (("--edition", "Latest"), 2),
        (("--game", "clue-team", "--difficulty", "hard"), 3),
    ],
)
def test_the_edition_is_the_newest_unless_named(carnival, flags, edition):
    assert links.open_link(carnival("challenge", *flags)).setup.edition == edition


@pytest.mark.parametrize(
    "flags", [("--edition", "9"), ("--edition", "new"), ("--game", "clue-team", "--edition", "1")]
)
def test_an_edition_that_lacks_the_game_is_bad_input(carnival, flags):
    assert "--edition" in carnival("simulate", *flags, status=2)

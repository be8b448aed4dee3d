import json

import pytest

from carnival import api


def test_a_program_plays_a_game_and_shares_it():
    game = first = api.new_game(api.Setup("grand", 7, (api.Seat("Ada", "red"),), city="erie"))
    with pytest.raises(api.CarnivalError, match="not over"):
        game.result()
    with pytest.raises(api.IllegalMove):
        game.play("cover 1")
    while game.seat is not None:
        game = game.play(game.legal_moves()[0])
    assert (first.moves, game.setup.difficulty) == ((), "normal")
    assert game.result().players[0].solo.title.endswith("Promoter")
    assert api.open_link(game.result_link()).moves == game.moves
    assert api.open_link(game.challenge_link()).legal_moves() == first.legal_moves()


def test_a_program_scores_a_position():
    position = {"players": [{"ground": ["........"] * 8, "bigtop": 2}]}
    assert api.score_position(json.dumps(position).encode()).players[0].total == 6
    with pytest.raises(api.BadFile):
        api.score_position(b"{}")


def test_an_errors_argument_is_plain_text():
    with pytest.raises(api.BadFile) as caught:
        api.score_position(b"")
    assert caught.value.args == ("The file is empty.",)

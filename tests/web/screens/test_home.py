"""What home leads with."""

from carnival.web import routes
from tests.web.fake import NOON, Markup, Visitor
from tests.web.games import CLUE, PAIR, SOLO, play_to_the_end, played, seated, stored


def leads(visitor):
    elements = Markup(visitor.html).elements
    return [each["data-act"] for each in elements if "leads" in each.get("class", "").split()]


def test_a_newcomer_is_led_to_a_puzzle():
    assert leads(Visitor()) == ["open puzzle"]


def test_a_regular_is_led_to_the_daily_until_it_is_done():
    visitor = Visitor(items=stored(played(SOLO)))
    assert leads(visitor) == ["open daily"]
    visitor.tap("open daily", "play")
    play_to_the_end(visitor)
    visitor.back()
    assert leads(visitor) == ["open career"]


def test_a_family_that_played_clue_last_is_led_back_to_it():
    visitor = seated(CLUE)
    visitor.play_on()
    visitor.back()
    visitor.tap(*leads(visitor))
    assert isinstance(visitor.model.route, routes.NewGame) and "clue" in visitor.model.setup.game


def test_a_friend_who_is_waiting_comes_first_and_one_who_is_thinking_last():
    start = played(PAIR, 9)
    items = stored(start, "theirs", NOON, away=str(start.seat), sent="9")
    items |= stored(start, "yours", NOON - 9, away=str(1 - start.seat))
    for number in range(3):
        items |= stored(played(SOLO, 2), f"s{number}", NOON - number)
    visitor = Visitor(items=items)
    assert visitor.forward() == [f"open game {name}" for name in ("yours", "s0", "s1", "theirs")]
    assert leads(visitor) == ["open game yours"]
    assert all(words in visitor.text for words in ("Your turn", "Waiting for", "1 more game"))

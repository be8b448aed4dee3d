"""Fifty games, each cut off at a random moment: no move that was shown is lost.

A start costs seconds, so only a few games end in a real crash of the page. In the others the
storage is copied at the random moment, which is all that a crash would leave, and the app is
started on that copy without a browser. CARNIVAL_CRASHES=50 crashes the page in every one.
"""

import os
import random

import pytest

from carnival.core.setup import Setup, seats_for
from carnival.formats.links import challenge_link
from carnival.games.grand.about import Options
from tests.web.fake import Visitor

GAMES = 50
CRASHES = int(os.environ.get("CARNIVAL_CRASHES", "3"))

# Taps on its own. A moment is the instant before or after a change to the storage or the page.
CUT = """([moments, seed, crash]) => new Promise(done => {
    const main = () => document.querySelector("main").dataset;
    const undo = [];
    const moment = () => {
        if (moments-- !== 0) return;
        undo.forEach(restore => restore());
        const shown = Number(main().moves);
        if (crash) {
            console.log("shown " + shown);
            // Stand still, in the middle of whatever this was, until killed.
            for (const until = Date.now() + 60000; Date.now() < until; );
        }
        done({ shown, items: { ...localStorage } });
    };
    const watch = (owner, name) => {
        const original = owner[name];
        undo.push(() => (owner[name] = original));
        owner[name] = function (...given) {
            moment();
            const answer = original.apply(this, given);
            moment();
            return answer;
        };
    };
    watch(Storage.prototype, "setItem");
    watch(Storage.prototype, "removeItem");
    watch(document.querySelector("main"), "setAttribute");
    const tap = () => {
        moment();
        if (moments < 0) return;
        const ways = document.querySelectorAll("[data-forward]");
        seed = (seed * 48271) % 2147483647;
        ways[seed % ways.length]?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        setTimeout(tap, ways.length ? 0 : 100);
    };
    tap();
})"""


def crash_in_play(tablet, cut):
    """The moves on show at the crash, and a new tab on the same storage."""
    with tablet.page.expect_console_message(lambda line: line.text.startswith("shown")) as said:
        tablet.page.evaluate(f"cut => {{ setTimeout(() => ({CUT})(cut)) }}", [*cut, True])
    shown = int(said.value.text.split()[1])
    # A page that does not answer is killed, and runs no handler on its way out.
    tablet.page.close()
    return shown, tablet.second_tab()


@pytest.mark.sweep
def test_no_confirmed_move_is_lost(tablet):
    chance, shown_in_all = random.Random(1), 0
    tablet.open()
    for number in range(GAMES):
        setup = Setup(
            "grand", number, seats_for(""), Options(chance.choice(["base", "tulsa", "erie"]))
        )
        if number % 5 == 4:
            setup = Setup("clue-simple", number, seats_for("", "easy"))
        link = challenge_link(setup)
        tablet.follow(link)
        cut = [chance.randrange(70 if setup.game == "grand" else 25), number + 1]
        if number < CRASHES:
            shown, tablet = crash_in_play(tablet, cut)
            screen, kept = tablet.open(link).screen, tablet.moves
        else:
            left = tablet.page.evaluate(CUT, [*cut, False])
            shown, visitor = left["shown"], Visitor(items=left["items"], link=link)
            screen, kept = visitor.screen, visitor.frame.moves
            assert len(visitor.fx.profile.games.playing()) == number + 1
        assert screen == "play" and kept >= shown, f"game {number}"
        shown_in_all += shown
    assert shown_in_all > GAMES

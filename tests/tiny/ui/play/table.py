from carnival.web.html import h
from carnival.web.html.widgets import button
from carnival.web.play.game_ui import Table
from carnival.web.play.situation import Commit, menu_button


class Matchsticks(Table):
    work = None

    def view(self, now):
        moves = now.match.legal_moves() if now.can_play else ()
        ways = (button(f"Take {move}", Commit((move,)), forward=True) for move in moves)
        return h.div(h.h1(now.match.state.left, " left"), ways, menu_button())

    def changed(self, before, now, fx):
        return self

    def pause(self, before, now, calm):
        return 0.1

    def keys(self, now):
        return {}

    picture = view


def open_table(now, work, fx):
    return Matchsticks()


def can_stop(state):
    return True

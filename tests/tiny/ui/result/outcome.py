from carnival.web.html import h
from carnival.web.play.game_ui import Outcome


class LastMatch(Outcome):
    work = None

    def view(self):
        return h.p("The last match is taken.")

    def ways(self):
        return ()

    def facts(self):
        return ()


def open_outcome(match, rival, work):
    return LastMatch()

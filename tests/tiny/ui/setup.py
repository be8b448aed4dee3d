from carnival.formats.notes import Notes
from carnival.web.html import NOTHING
from carnival.web.play.game_ui import SetupOptions


class NoOptions(SetupOptions):
    work = None
    notes = Notes()

    def seat_range(self):
        return 2, 2

    def applied(self, setup):
        return setup

    def view(self, setup):
        return NOTHING


def open_options(setup, notes, work, fx):
    return NoOptions()

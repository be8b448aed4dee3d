"""The pad's last step: the explained sheet, and the ways to keep it."""

from typing import NamedTuple

from carnival.games.grand.cities import road
from carnival.games.grand.formats.positions import position_file
from carnival.games.grand.formats.positions_link import position_link
from carnival.games.grand.scoring import remarks
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.pad.worksheet import Worksheet
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet, sheet_for
from carnival.text import joined, msg
from carnival.web.actions import Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, page
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Share(Action):
    pass


class Save(Action):
    pass


class Print(Action):
    pass


class Campaign(Action):
    pass


class Scores(NamedTuple):
    written: Worksheet
    panel: ScoreSheet

    def update(self, action: Action, fx: Effects) -> "Scores | None":
        table, sheet = self.written.named, self.panel.sheet
        match action:
            case Share():
                from carnival.web.screens.share import sharing

                text = joined((remarks.heading(sheet), remarks.outcome(sheet)), ". ")
                fx.nav.show(sharing(fx, msg("Share these scores"), position_link(table), text))
            case Save():
                fx.files.download(f"carnival-{table.city}.json", position_file(table))
            case Print():
                fx.files.print_page()
            case Campaign():
                from carnival.games.grand.ui.campaign.visits import enter_table

                enter_table(fx.profile, table, self.written.entry)
                text = msg("{city} is in the campaign.", city=sheet.city.name)
                fx.messages.toast(text, msg("See the map"), Open(routes.Campaign()))
            case _:
                panel = self.panel.update(action, fx)
                return None if panel is None else self._replace(panel=panel)
        return self

    def view(self, tools: Child) -> Html:
        sheet = self.panel.sheet
        outcome = len(sheet.seats) > 1 and h.h2["pad-outcome no-print"](remarks.outcome(sheet))
        campaign = button(msg("Enter in the campaign"), Campaign(), icon_name="map")
        buttons = (
            button(msg("Share"), Share(), "primary", icon_name="share"),
            button(msg("Save file"), Save(), icon_name="download"),
            button(msg("Print"), Print(), icon_name="print"),
            sheet.city.id in road() and campaign,
        )
        body = outcome, self.panel.view(), self.panel.printout()
        return page(remarks.heading(sheet), body, tools=tools, buttons=buttons, kind="pad-scores")


def scores_of(written: Worksheet) -> Scores:
    table = written.named
    return Scores(written, ScoreSheet(table, seat=sheet_for(table).winners[0]))

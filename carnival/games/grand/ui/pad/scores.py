"""The pad's last step: the explained sheet, and the ways to keep it."""

from carnival.games.grand.formats.positions import position_file
from carnival.games.grand.formats.positions_link import position_link
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import remarks
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from carnival.web.html.widgets import button, escape
from carnival.web.screen import Host


class Scores(ScoreSheet):
    def __init__(self, host: Host, table: Position) -> None:
        super().__init__(host, table)
        self.seat = self.sheet.winners[0]

    def enter(self) -> None:
        self.host.announce(str(remarks.outcome(self.sheet)))

    def on_share(self, _: str) -> None:
        text = f"{remarks.heading(self.sheet)}. {remarks.outcome(self.sheet)}"
        self.host.share("Share these scores", position_link(self.table), text)

    def on_save(self, _: str) -> None:
        self.host.download(f"carnival-{self.table.city}.json", position_file(self.table))

    def on_print(self, _: str) -> None:
        self.host.print_page()

    def on_campaign(self, _: str) -> None:
        from carnival.games.grand.ui.campaign.tour import enter_table

        enter_table(self.host, self.table)
        text = f"{self.sheet.city.name} is in the campaign."
        self.host.toast(text, "See the map", lambda: self.host.open("campaign"))

    def view(self) -> str:
        outcome = f'<h2 class="pad-outcome no-print">{escape(remarks.outcome(self.sheet))}</h2>'
        return (outcome if len(self.table.grounds) > 1 else "") + super().view() + self.printout()

    def buttons(self) -> str:
        campaign = button("Enter in the campaign", "campaign", icon_name="map")
        return (
            button("Share", "share", "primary", icon_name="share")
            + button("Save file", "save", icon_name="download")
            + button("Print", "print", icon_name="print")
            + (campaign if self.table.city != "base" else "")
        )

"""The pad's last step: the finished sheet, and the ways to keep it."""

from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.games.grand.cities import road
from carnival.games.grand.formats.positions import position_file
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.scoring import remarks, scorer
from carnival.games.grand.scoring.doubts import doubts
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.campaign import visits
from carnival.games.grand.ui.pad.grid import grid
from carnival.games.grand.ui.pad.sheet_link import sheet_link
from carnival.games.grand.ui.pad.tally import scored, tally_of
from carnival.games.grand.ui.pad.worksheet import BLANK, Worksheet
from carnival.games.grand.ui.sheet import lines
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from carnival.text import Text, joined, msg, plural
from carnival.web.actions import Close, Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, dialog, notice, page
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Share(Action):
    pass


class Save(Action):
    pass


class Print(Action):
    pass


class Campaign(Action):
    unfinished: bool = False  # whether empty boxes have been asked about


class KeepBoth(Action):
    earlier: visits.Visit


class Scores(NamedTuple):
    """Copied boards get the sheet that explains them; entered figures get the plain one."""

    written: Worksheet
    seat: int | None = None  # None for the winner's
    line: str = ""

    @property
    def explained(self) -> ScoreSheet:
        seat = scored(self.written).winners[0] if self.seat is None else self.seat
        return ScoreSheet(self.written.named, seat=seat, line=self.line)

    def update(self, action: Action, fx: Effects) -> "Scores | None":
        table, sheet = self.written.named, scored(self.written)
        match action:
            case Share():
                from carnival.web.screens.friends.share import sharing

                text = joined((remarks.heading(sheet), remarks.outcome(sheet)), ". ")
                fx.nav.show(sharing(fx, msg("Share these scores"), sheet_link(self.written), text))
            case Save():
                fx.files.download(f"carnival-{table.city}.json", position_file(table))
            case Print():
                fx.files.print_page()
            case Campaign(False) if empty := tally_of(self.written).empty:
                enter = button(msg("Enter it anyway"), Campaign(True))
                ways = enter, button(msg("Not yet"), Close(), "go")
                fx.nav.show(dialog(msg("Enter an unfinished sheet?"), h.p(_gaps(empty)), ways))
            case KeepBoth(earlier):
                visits.keep_apart(fx.profile, earlier)
            case Campaign():
                fx.nav.close()
                self._enter(fx)
            case _:
                panel = self.explained.update(action, fx)
                return None if panel is None else Scores(self.written, panel.seat, panel.line)
        return self

    def _enter(self, fx: Effects) -> None:
        written, city = self.written, scored(self.written).city.name
        result = tally_of(written).result if written.by_hand else scorer.result(written.named)
        people = [player.person for player in written.players]
        earlier = visits.enter_sheet(fx.profile, written.named, result, people, written.entry)
        if fx.profile.store.fault:
            text = msg("This device could not save that. Share the scores to keep them.")
            fx.messages.toast(text)
        elif earlier:
            text = msg("{city} is in the campaign, in place of this sheet’s earlier result.")
            fx.messages.toast(text.filled(city=city), msg("Keep both"), KeepBoth(earlier))
        else:
            text = msg("{city} is in the campaign.", city=city)
            fx.messages.toast(text, msg("See the map"), Open(routes.Campaign()))

    def view(self, tools: Child) -> Html:
        sheet, typed = scored(self.written), bool(self.written.by_hand)
        outcome = h.h2["pad-outcome", not typed and "no-print"](remarks.outcome(sheet))
        campaign = button(msg("Enter in the campaign"), Campaign(), icon_name="map")
        buttons = (
            button(msg("Share"), Share(), "primary", icon_name="share"),
            not typed and button(msg("Save file"), Save(), icon_name="download"),
            button(msg("Print"), Print(), icon_name="print"),
            sheet.city.id in road() and campaign,
        )
        rules = sheet.position.edition != NEWEST and notice(
            msg("Scored by the rules of edition {number}.", number=sheet.position.edition.number)
        )
        shown = self._plain() if typed else (self.explained.view(), self.explained.printout())
        body = len(sheet.seats) > 1 and outcome, rules, self._doubts(), shown
        return page(remarks.heading(sheet), body, tools=tools, buttons=buttons, kind="pad-scores")

    def _doubts(self) -> Child:
        table = self.written.named
        table = table._replace(names=tuple(str(shown_name(name)) for name in table.names))
        if self.written.by_hand:
            # Boards may be copied only in part, so just the counts can be doubted.
            counts = (BLANK._replace(finales=ground.finales) for ground in table.grounds)
            table = table._replace(grounds=tuple(counts))
        lead = msg("No game could end like this, so check it over. It is scored as it stands.")
        return bool(found := doubts(table)) and notice(joined((lead, *found)), "warning")

    def _plain(self) -> Child:
        tally = tally_of(self.written)
        warning = tally.empty > 0 and notice(_gaps(tally.empty), "warning")
        verdict = lines.verdict(tally.sheet, typed=True)
        return h.div["pad-plain"](verdict, warning, grid(tally, final=True))


def _gaps(count: int) -> Text:
    return plural(
        "{count} box is still empty, and scores nothing.",
        "{count} boxes are still empty, and score nothing.",
        count,
    )

"""What a player holds beside the board: counts, tricks and Knoxville's bonuses."""

from typing import Any

from carnival.core.errors import CarnivalError
from carnival.games.grand.cities.knoxville import TRACKS
from carnival.games.grand.formats.positions import COUNTS, MOST_TRICKS, OTHER_TRICK
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.scoring.scorer import TALL_TALE
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui.pad import changes
from carnival.games.grand.ui.pad.asks import asked
from carnival.games.grand.ui.pad.draft import Draft
from carnival.web import markup
from carnival.web.html.widgets import control, drawing, icon_button
from carnival.web.screen import Panel

# (label, symbol)
COUNTERS = {
    "bigtop": ("In the Bigtop", "bigtop"),
    "entry": ("On the Entries", "entry"),
    "peanuts": ("Peanuts", "peanut"),
    "spare_minis": ("Minis held", "mini"),
    "finales": ("Finales", "finale"),
    "tricks": ("Tricks met", "trick"),
}
QUICK_PICKS = 30


class Counters(Panel):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.host)
        self.draft = draft

    @property
    def ground(self) -> Fairground:
        return self.draft.table.grounds[self.draft.seat]

    def _hold(self, **held: Any) -> None:
        ground = self.ground._replace(**held)
        self.draft.change(changes.with_ground(self.draft.table, self.draft.seat, ground))
        self.host.sound("tap")

    def _value(self, key: str) -> int:
        return len(self.ground.tricks) if key == "tricks" else int(getattr(self.ground, key))

    def _most(self, key: str) -> int:
        if key == "finales" and self.draft.table.finale_level:
            return finales_dealt(self.draft.table.finale_level)
        return COUNTS.get(key, MOST_TRICKS)

    def set(self, key: str, value: int) -> None:
        value = min(value, self._most(key))
        if key == "tricks":
            met = sorted(self.ground.tricks, key=lambda trick: trick != TALL_TALE)
            self._hold(tricks=(*met, *[OTHER_TRICK] * value)[:value])
        else:
            self._hold(**{key: value})
        self.host.announce(f"{COUNTERS[key][0]}: {value}.")

    def on_count(self, argument: str) -> None:
        key, value = argument.split()
        self.host.close_dialog()
        self.set(key, int(value))

    def on_pick(self, key: str) -> None:
        numbers = "".join(
            markup.button(str(n), f"count {key} {n}", aria_pressed=n == self._value(key))
            for n in range(min(self._most(key) + 1, QUICK_PICKS))
        )
        body = f'<div class="pad-numbers">{numbers}</div>'
        self.host.open_dialog(lambda: markup.dialog(COUNTERS[key][0], body))

    def on_tall_tale(self, _: str) -> None:
        """It takes the place of a trick already counted, so the count may be set first."""
        met, counted = self.ground.tricks, "tricks" in asked(self.draft.table)
        if TALL_TALE in met:
            others = [trick for trick in met if trick != TALL_TALE]
            self._hold(tricks=(*others, *[OTHER_TRICK] * counted))
        else:
            self._hold(tricks=(TALL_TALE, *met[:-1]))

    def on_bonus(self, argument: str) -> None:
        track, value = argument.split()[0], int(argument.split()[1])
        held = getattr(self.ground.bonuses, track)
        if value not in held and (owner := self._claimant(track, value)):
            raise CarnivalError(f"{owner} has claimed that {value}, and each value goes once.")
        kept = tuple(other for other in held if other != value and track != "size")
        claims = kept if value in held else (*kept, value)
        self._hold(bonuses=self.ground.bonuses._replace(**{track: claims}))

    def _claimant(self, track: str, value: int) -> str:
        table = changes.named(self.draft.table)
        seats = zip(table.names, table.grounds, strict=True)
        return next((name for name, ground in seats if value in getattr(ground.bonuses, track)), "")

    def view(self) -> str:
        wanted = asked(self.draft.table)
        rows = [self._counter(key) for key in COUNTERS if key in wanted]
        if TALL_TALE in wanted:
            on = TALL_TALE in self.ground.tricks
            rows.append(markup.switch("Tall Tale", "tall-tale", on, "One size up or down"))
        if "bonuses" in wanted:
            rows += map(self._track, Bonuses._fields, TRACKS)
        return f'<div class="pad-counters">{"".join(rows)}</div>'

    def _counter(self, key: str) -> str:
        (label, symbol), value, most = COUNTERS[key], self._value(key), self._most(key)
        fewer, more = f"count {key} {value - 1}", f"count {key} {value + 1}"
        return (
            f'<div class="pad-counter" role="group" aria-label="{label}">'
            f"{icon_button('minus', f'Fewer: {label}', fewer, disabled=not value)}"
            + control(
                f"{drawing(symbol)}<b>{value}</b> <small>{label}</small>",
                f"pick {key}",
                aria_haspopup="dialog",
            )
            + f"{icon_button('plus', f'More: {label}', more, disabled=value >= most)}</div>"
        )

    def _track(self, track: str, values: tuple[int, ...]) -> str:
        held, label = getattr(self.ground.bonuses, track), f"{track.capitalize()} race"
        buttons = "".join(
            markup.button(
                str(value),
                f"bonus {track} {value}",
                "round",
                aria_pressed=value in held,
                aria_disabled=value not in held and bool(self._claimant(track, value)),
            )
            for value in values
        )
        body = f"<b>{label}</b>{buttons}"
        return f'<div class="pad-track" role="group" aria-label="{label}">{body}</div>'

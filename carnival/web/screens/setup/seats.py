"""Who sits down: the card of seats, and the changes that it offers."""

from typing import NamedTuple

from carnival.core.names import clean_name, is_stock, name_key, shown_name
from carnival.core.setup import COLOURS, LONGEST_NAME, Seat
from carnival.text import Text, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, choices, control, emblem, field, icon_button
from carnival.web.play.names import BOT_LEVELS, COLOUR_NAMES, named
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action, Edit

PERSON, AWAY = "person", "link"  # until the game starts, a friend by link has AWAY for a bot
PLAYERS = {
    PERSON: msg("Person"),
    AWAY: msg("By link"),
    "easy": msg("Easy bot"),
    "medium": BOT_LEVELS["medium"],
    "hard": BOT_LEVELS["hard"],
}
OFFERED = 6  # remembered names


class SeatName(Edit):
    index: int


class SeatPlayer(Action):
    index: int
    player: str


class SeatColour(Action):
    """The next colour. Whoever had it gets this seat's old one."""

    index: int


class SeatAdd(Action):
    bot: str = ""


class SeatRemove(Action):
    index: int


class SeatKnown(Action):
    name: str


class Seats(NamedTuple):
    chosen: tuple[Seat, ...]  # with names as typed
    known: tuple[str, ...]
    by_link: bool
    fewest: int = 1
    most: int = len(COLOURS)

    @property
    def filled(self) -> tuple[Seat, ...]:
        """The chosen seats, and the bots that the options call for."""
        seats = self.chosen[: self.most]
        while len(seats) < self.fewest:
            seats += (Seat("", _free_colour(seats), "medium"),)
        return seats

    @property
    def final(self) -> tuple[Seat, ...]:
        """As the game will have them."""
        return named([seat._replace(bot="") if seat.bot == AWAY else seat for seat in self.filled])

    @property
    def away(self) -> list[int]:
        return [index for index, seat in enumerate(self.filled) if seat.bot == AWAY]

    def view(self) -> Html:
        rows = h.ol["seats plain"](map(self._row, range(len(self.filled))))
        adding = len(self.filled) < self.most and h.div["seats-add"](
            button(msg("Add a person"), SeatAdd(), icon_name="person"),
            button(msg("Add a bot"), SeatAdd("medium"), icon_name="bot"),
        )
        how = msg("After your turn, send your friend a link. They play, and send one back.")
        note = bool(self.away) and h.p["soft small"](how)
        return card(msg("Who is playing?"), (rows, note, self._known(), adding))

    def _known(self) -> Child:
        seated = {name_key(seat.name) for seat in self.final}
        names = [name for name in self.known if name_key(name) not in seated][:OFFERED]
        chips = [
            button(h.bdi(n), SeatKnown(n), icon_name="plus", aria_label=msg("Add {name}", name=n))
            for n in names
        ]
        return bool(chips) and self._place_for_one() is not None and h.div["seats-known"](chips)

    def _place_for_one(self) -> int | None:
        """A person's seat with no name yet, or else a new one."""
        seats = self.filled
        free = [
            n for n, seat in enumerate(seats) if seat.bot in ("", AWAY) and not seat.name.strip()
        ]
        return free[0] if free else len(seats) if len(seats) < self.most else None

    def _row(self, index: int) -> Html:
        seat, place = self.filled[index], index + 1
        label = msg("Change the colour of seat {seat}, now {colour}")
        colour = control(
            emblem(seat.colour),
            SeatColour(index),
            "seat-colour",
            aria_label=label.filled(seat=place, colour=COLOUR_NAMES[seat.colour]),
            data_repeat=True,
        )
        leave, needed = msg("Remove seat {seat}", seat=place), len(self.filled) <= self.fewest
        remove = icon_button("close", leave, SeatRemove(index), "quiet", disabled=needed)
        who = choices(
            msg("Who plays seat {seat}", seat=place),
            lambda player: SeatPlayer(index, player),
            [option for option in PLAYERS.items() if option[0] != AWAY or self.by_link],
            seat.bot or PERSON,
        )
        return h.li["seat"](colour, self._name(index), remove, self._renamed(index), who)

    def _name(self, index: int) -> Html:
        final = self.final[index]
        if final.bot:
            return h.p["seat-bot"](final.name, " ", h.span["tag"](msg("bot")))
        hint: Text = msg("Your friend") if index in self.away else shown_name(f"Player {index + 1}")
        return field(
            msg("Name in seat {seat}", seat=index + 1),
            SeatName(index),
            self.filled[index].name,
            hide_label=True,
            maxlength=LONGEST_NAME,
            placeholder=hint,
            autocapitalize="words",
            spellcheck="false",
            dir="auto",
        )

    def _renamed(self, index: int) -> Child:
        typed, final = clean_name(self.filled[index].name), self.final[index]
        if final.bot or not typed or is_stock(typed) or typed == final.name:
            return None
        words = msg("That name is taken, so this player will be {name}.", name=h.bdi(final.name))
        return h.p["seat-note small"](words, role="status")

    def update(self, action: Action, fx: Effects) -> "Seats | None":
        seats = list(self.filled)
        match action:
            case SeatName(index):
                seats[index] = seats[index]._replace(name=action.text[:LONGEST_NAME])
            case SeatPlayer(index, player):
                seats[index] = seats[index]._replace(bot="" if player == PERSON else player)
            case SeatColour(index):
                old = seats[index].colour
                new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
                swap = {old: new, new: old}
                fx.messages.announce(COLOUR_NAMES[new])
                seats = [seat._replace(colour=swap.get(seat.colour, seat.colour)) for seat in seats]
            case SeatAdd(bot):
                seats.append(Seat("", _free_colour(tuple(seats)), bot))
            case SeatRemove(index):
                del seats[index]
            case SeatKnown(name) if (place := self._place_for_one()) is not None:
                if place == len(seats):
                    seats.append(Seat("", _free_colour(tuple(seats))))
                seats[place] = seats[place]._replace(name=name)
            case _:
                return None
        return self._replace(chosen=tuple(seats))


def _free_colour(seats: tuple[Seat, ...]) -> str:
    return next(colour for colour in COLOURS if all(seat.colour != colour for seat in seats))

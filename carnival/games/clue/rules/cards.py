"""The eighteen cards, the nine rides and the die."""

from carnival.text import Message, msg, msg_in, plural

WHO = ("mustard", "green", "scarlet", "white", "peacock", "plum")
WHEN = ("1:00", "2:00", "3:00", "4:00", "5:00", "6:00")
WHERE = ("slide", "wheel", "carousel", "coaster", "teacups", "dodgems")
RIDES = (*WHERE, "swings", "train", "funhouse")
CARDS = WHO + WHEN + WHERE
KINDS = {"who": WHO, "when": WHEN, "where": WHERE}
DIE = (4, 5, 5, 5, 6, 6)

_NAMES = {
    "mustard": msg_in("suspect", "Mustard"),
    "green": msg_in("suspect", "Green"),
    "scarlet": msg_in("suspect", "Scarlet"),
    "white": msg_in("suspect", "White"),
    "peacock": msg_in("suspect", "Peacock"),
    "plum": msg_in("suspect", "Plum"),
    **{
        time: plural("{count} o'clock", "{count} o'clock", hour)
        for hour, time in enumerate(WHEN, 1)
    },
    "slide": msg("Super Slide"),
    "wheel": msg("Big Wheel"),
    "carousel": msg("Carousel"),
    "coaster": msg("Roller Coaster"),
    "teacups": msg("Teacups"),
    "dodgems": msg("Bumper Cars"),
    "swings": msg("Flying Swings"),
    "train": msg("Little Train"),
    "funhouse": msg("Fun House"),
}


def kind_of(card: str) -> str:
    return "who" if card in WHO else "when" if card in WHEN else "where"


def name_of(thing: str) -> Message:
    """What a player calls a card or a ride."""
    return _NAMES[thing]

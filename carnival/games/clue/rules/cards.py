"""The eighteen cards, the nine rides and the die."""

WHO = ("mustard", "green", "scarlet", "white", "peacock", "plum")
WHEN = ("1:00", "2:00", "3:00", "4:00", "5:00", "6:00")
WHERE = ("slide", "wheel", "carousel", "coaster", "teacups", "dodgems")
RIDES = (*WHERE, "swings", "train", "funhouse")
CARDS = WHO + WHEN + WHERE
KINDS = {"who": WHO, "when": WHEN, "where": WHERE}
DIE = (4, 5, 5, 5, 6, 6)

_RIDE_NAMES = {
    "slide": "Super Slide",
    "wheel": "Big Wheel",
    "carousel": "Carousel",
    "coaster": "Roller Coaster",
    "teacups": "Teacups",
    "dodgems": "Bumper Cars",
    "swings": "Flying Swings",
    "train": "Little Train",
    "funhouse": "Fun House",
}


def kind_of(card: str) -> str:
    return "who" if card in WHO else "when" if card in WHEN else "where"


def name_of(thing: str) -> str:
    """What a player calls a card or a ride."""
    if thing in WHEN:
        return f"{thing[0]} o'clock"
    return _RIDE_NAMES.get(thing) or thing.capitalize()

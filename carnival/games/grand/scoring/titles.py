"""The title that a solo game earns."""

from typing import NamedTuple

from carnival.text import Message, msg_in

RANKS = {  # best first, for solo scores of 0, -1, -2 …
    "legendary": msg_in("title", "Legendary"),
    "revered": msg_in("title", "Revered"),
    "honored": msg_in("title", "Honored"),
    "admired": msg_in("title", "Admired"),
    "acknowledged": msg_in("title", "Acknowledged"),
    "forgotten": msg_in("title", "Forgotten"),
}
# The commands, the API and released saves spell a title with these words in every language.
_CALLINGS = {
    "easy": ("Charlatan", msg_in("title", "Charlatan")),
    "normal": ("Promoter", msg_in("title", "Promoter")),
    "hard": ("Impresario", msg_in("title", "Impresario")),
    "extreme": ("Genius", msg_in("title", "Genius")),
}
REACHES = {
    "relaxed": ("Citywide", msg_in("title", "Citywide")),
    "regular": ("Statewide", msg_in("title", "Statewide")),
    "difficult": ("Countrywide", msg_in("title", "Countrywide")),
    "severe": ("Worldwide", msg_in("title", "Worldwide")),
}


class Title(NamedTuple):
    rank: str
    difficulty: str
    finales: str = ""

    @property
    def words(self) -> Message:
        parts = {"rank": RANKS[self.rank], "calling": _CALLINGS[self.difficulty][1]}
        if not self.finales:
            return msg_in("title", "{rank} {calling}", **parts)
        reach = REACHES[self.finales][1]
        return msg_in("title", "{rank} {calling} {reach}", reach=reach, **parts)

    @property
    def english(self) -> str:
        reach = f" {REACHES[self.finales][0]}" if self.finales else ""
        return f"{self.rank.capitalize()} {_CALLINGS[self.difficulty][0]}{reach}"

    @property
    def merit(self) -> tuple[int, int, int]:
        """Greater is better: by rank, then difficulty, then finales."""
        level = ("", *REACHES).index(self.finales)
        return -list(RANKS).index(self.rank), list(_CALLINGS).index(self.difficulty), level


def title_for(score: int, difficulty: str, finales: str = "") -> Title:
    return Title(list(RANKS)[min(max(-score, 0), len(RANKS) - 1)], difficulty, finales)


def title_spelt(english: str) -> Title | None:
    """The reverse of `Title.english`."""
    rank, calling, reach = (*english.split(" ", 2), "", "")[:3]
    difficulty = next((key for key, word in _CALLINGS.items() if word[0] == calling), "")
    finales = next((key for key, word in REACHES.items() if word[0] == reach), "")
    known = rank.lower() in RANKS and difficulty and bool(finales) == bool(reach)
    return Title(rank.lower(), difficulty, finales) if known else None

"""How a game came out, in the shape that the commands print."""

from typing import Any, Literal, NamedTuple


class SoloResult(NamedTuple):
    missed: tuple[str, ...]
    score: int
    title: str


class SeatResult(NamedTuple):
    name: str
    total: int
    lines: dict[str, int]
    solo: SoloResult | None = None

    def lead_over(self, other: "SeatResult") -> tuple[int, Literal["goals", "ranks", "points"]]:
        """And what it counts. The solo score decides first: in ranks, where finales play a part."""
        if self.solo and other.solo and (lead := self.solo.score - other.solo.score):
            by_goals = lead == len(other.solo.missed) - len(self.solo.missed)
            return lead, "goals" if by_goals else "ranks"
        return self.total - other.total, "points"

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"name": self.name, "total": self.total, "lines": dict(self.lines)}
        if self.solo:
            data["solo"] = {**self.solo._asdict(), "missed": list(self.solo.missed)}
        return data


class Result(NamedTuple):
    players: tuple[SeatResult, ...]
    winners: tuple[int, ...]

    def to_json(self) -> dict[str, Any]:
        return {"players": [p.to_json() for p in self.players], "winners": list(self.winners)}

"""How a game came out, in the shape that the commands print."""

from typing import Any, NamedTuple


class SoloResult(NamedTuple):
    missed: tuple[str, ...]
    score: int
    title: str


class SeatResult(NamedTuple):
    name: str
    total: int
    lines: dict[str, int]
    solo: SoloResult | None = None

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

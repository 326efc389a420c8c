"""The level, the random player and the log, for the Python games."""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
LEVEL = json.loads((HERE / "level.json").read_text())
FRAMES = 3000
LIFE = 500  # frames between respawns
# In pixels and frames.
SPEED, GRAVITY, JUMP, MAX_FALL, DASH = 3.3, 0.47, 10.7, 11.9, 61.7

Pair = tuple[float, float]
Line = dict[str, Any]


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    w: float
    h: float
    one_way: Pair | None = None
    move: Pair | None = None

    def json(self) -> Line:
        return {key: value for key, value in vars(self).items() if value is not None}


class Level:
    """Blocks are the tiles merged so that no surface has a seam."""

    def __init__(self, y_down: bool = True, scale: int = 1, left: int = 0) -> None:
        self.y_down, self.scale, self.left = y_down, scale, left
        t = LEVEL["tile"]
        self.width, self.height = LEVEL["columns"] * t * scale, LEVEL["rows"] * t * scale
        cells = sorted((y + j, x + i) for x, y, w, h in LEVEL["blocks"] for j in range(h) for i in range(w))
        self.tiles = [self.place(x * t, y * t, t, t) for y, x in cells]
        self.blocks = [self.place(*(n * t for n in block)) for block in LEVEL["blocks"]]
        up = (0, -1 if y_down else 1)
        self.ledges = [replace(self.place(*(n * t for n in ledge)), one_way=up) for ledge in LEVEL["ledges"]]

    def place(self, x: float, y: float, w: float, h: float) -> Box:
        x, y, w, h = (n * self.scale for n in (x, y, w, h))
        return Box(x + self.left, y if self.y_down else self.height - y - h, w, h)

    def movers(self, frame: int) -> list[Box]:
        boxes = []
        for m in LEVEL["movers"]:
            phase = frame % (2 * m["turn"])
            steps = min(phase, 2 * m["turn"] - phase)
            way = self.scale if phase < m["turn"] else -self.scale
            box = self.place(m["x"] + m["dx"] * steps, m["y"] + m["dy"] * steps, m["w"], m["h"])
            boxes.append(replace(box, move=(m["dx"] * way, m["dy"] * (way if self.y_down else -way))))
        return boxes

    def respawn(self, frame: int, x: float, y: float) -> Pair | None:
        """Where to start again, if it is time to or the player has left the level."""
        if frame % LIFE and 0 < x - self.left < self.width and 0 < y < self.height:
            return None
        box = self.place(*LEVEL["spawns"][frame // LIFE], 22, 28)
        return box.x, box.y


@dataclass
class Keys:
    x: int
    y: int
    jump: bool
    dash: bool


def player(seed: int) -> Iterator[tuple[int, Keys]]:
    rng = random.Random(seed)
    x = y = until = 0
    for frame in range(FRAMES):
        if frame >= until:
            x, y = rng.choice((-1, -1, 0, 1, 1)), rng.choice((-1, 0, 1))
            until = frame + rng.randint(8, 70)
        yield frame, Keys(x, y, rng.random() < 0.05, rng.random() < 0.03)


def line(level: Level, a: Box, move: Pair, solids: Sequence[Box], end: Pair, **own: Any) -> Line:
    xs, ys = (a.x, a.x + move[0], end[0]), (a.y, a.y + move[1], end[1])
    reach = 34 * level.scale
    near = [
        s.json()
        for s in solids
        if min(xs) - reach - s.w < s.x < max(xs) + a.w + reach and min(ys) - reach - s.h < s.y < max(ys) + a.h + reach
    ]
    head = {"lab": "boxes", "y_down": level.y_down, "response": "slide"}
    return head | {"a": a.json(), "move": move, "obstacles": near, "claimed": {"end": end}} | own


def save(name: str, lines: Iterable[Line], about: str, causes: Sequence[str] = (), **more: Any) -> None:
    """Writes the log, and prints what truth.py needs to know of it."""
    text = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in lines)
    (HERE / "logs" / f"{name}.jsonl").write_text(text)
    print(json.dumps({"name": name, "about": about, "causes": causes} | more), flush=True)

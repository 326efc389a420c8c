"""Convex shapes, the level with slopes, and its log. y points down, and lengths are in pixels."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from common import HERE, Line

# A point or a vector is a complex number: x + y * 1j.
Vec = complex
PLAN = json.loads((HERE / "slopes.json").read_text())
TILE, FLOOR, COLUMNS = PLAN["tile"], PLAN["floor"], PLAN["columns"]
LIFE = 250  # frames between respawns


def dot(u: Vec, v: Vec) -> float:
    return u.real * v.real + u.imag * v.imag


def pair(v: Vec) -> list[float]:
    return [v.real, v.imag]


@dataclass(frozen=True)
class Shape:
    """A convex core, given from its anchor, with a radius."""

    at: Vec
    core: tuple[Vec, ...]
    r: float = 0
    is_box: bool = False
    one_way: bool = False  # solid from above alone
    move: Vec = 0j

    @cached_property
    def bounds(self) -> tuple[Vec, Vec]:
        xs, ys, r = [p.real for p in self.core], [p.imag for p in self.core], self.r
        return self.at + Vec(min(xs) - r, min(ys) - r), self.at + Vec(max(xs) + r, max(ys) + r)

    def boxed(self) -> "Shape":
        lo, hi = self.bounds
        return replace(box(*pair(lo), *pair(hi - lo)), one_way=self.one_way, move=self.move)

    def moved(self) -> "Shape":
        return replace(self, at=self.at + self.move) if self.move else self

    def json(self) -> Line:
        if self.is_box:
            own = dict(zip("xywh", pair(self.at) + pair(self.core[2])))
        elif len(self.core) == 1:
            own = {"cx": self.at.real, "cy": self.at.imag}
        else:
            own = {"points": [pair(self.at + p) for p in self.core]}
        more = {"r": self.r, "one_way": self.one_way and [0, -1], "move": self.move and pair(self.move)}
        return own | {key: value for key, value in more.items() if value}


def box(x: float, y: float, w: float, h: float) -> Shape:
    return Shape(Vec(x, y), (0j, Vec(w, 0), Vec(w, h), Vec(0, h)), is_box=True)


def ball(x: float, y: float, r: float) -> Shape:
    return Shape(Vec(x, y), (0j,), r)


def polygon(points: Iterable[Sequence[float]], scale: float = 1, r: float = 0) -> Shape:
    corners = list(dict.fromkeys(Vec(*p) * scale for p in points))
    return Shape(corners[0], tuple(p - corners[0] for p in corners), r)


@cache
def outline(a: tuple[Vec, ...], b: tuple[Vec, ...]) -> list[tuple[Vec, Vec, float]]:
    """The start, direction and length of each edge of the hull of b - a."""
    points = sorted({Vec(round((q - p).real, 10), round((q - p).imag, 10)) for p in a for q in b}, key=pair)
    hull: list[Vec] = []
    for side in (points, points[::-1]):
        half: list[Vec] = []
        for p in side:
            while len(half) > 1 and dot((half[-1] - half[-2]) * 1j, p - half[-1]) <= 1e-12:
                half.pop()
            half.append(p)
        hull += half[:-1]
    return [(p, (q - p) / abs(q - p), abs(q - p)) for p, q in zip(hull, hull[1:] + hull[:1])] or [(points[0], 1, 0)]


def gap(a: Shape, at: Vec, s: Shape) -> tuple[float, Vec]:
    """The distance from s to a with its anchor at `at`, negative in an overlap, and the way out."""
    p, edges = at - s.at, outline(a.core, s.core)
    far, normal = -math.inf, 0j
    for start, way, length in edges:
        local = (p - start) / way
        if -local.imag > far:
            far, normal, beside = -local.imag, way * -1j, 0 <= local.real <= length
    if (far > 0 or len(edges) < 3) and not (beside and far >= 0):
        off = min((p - q - way * min(max(dot(p - q, way), 0), length) for q, way, length in edges), key=abs)
        far, normal = abs(off), off / abs(off) if abs(off) > 1e-9 else normal
    return far - a.r - s.r, normal


def near(a: Shape, stops: Sequence[Vec], solids: Iterable[Shape], reach: float) -> list[Shape]:
    """The solids within reach of the box round a at all of those places."""
    lo, hi = (corner - a.at for corner in a.bounds)
    xs, ys = [p.real for p in stops], [p.imag for p in stops]
    x0, x1, y0, y1 = min(xs) + lo.real - reach, max(xs) + hi.real + reach, min(ys) + lo.imag - reach, max(ys) + hi.imag + reach
    return [s for s in solids if s.bounds[0].real < x1 and s.bounds[1].real > x0 and s.bounds[0].imag < y1 and s.bounds[1].imag > y0]


def in_tiles(numbers: Iterable[float]) -> list[float]:
    return [n * TILE for n in numbers]


def tiled(hill: list[list[int]]) -> Iterator[Shape]:
    for (x0, y0), (x1, y1) in zip(hill, hill[1:]):
        for x in range(x0, x1):
            left, right = (y0 + (y1 - y0) * (x + i - x0) / (x1 - x0) for i in (0, 1))
            base = math.ceil(max(left, right))
            if left != right:
                yield polygon([(x, left), (x + 1, right), (x + 1, base), (x, base)], TILE)
            yield from (box(*in_tiles((x, y, 1, 1))) for y in range(base, FLOOR))


WALLS = [box(*in_tiles(wall)) for wall in PLAN["walls"]]
BUMPS = [ball(*in_tiles(bump)) for bump in PLAN["bumps"]]
PROPS = [*WALLS, *BUMPS, polygon(PLAN["wedge"], TILE)]
LEDGE = replace(box(*in_tiles(PLAN["ledge"])), one_way=True)
GROUND = [t for hill in PLAN["hills"] for t in tiled(hill)] + [box(*in_tiles((x, FLOOR, 1, 1))) for x in range(COLUMNS)]
TILES = GROUND + PROPS
MERGED = [polygon(hill, TILE) for hill in PLAN["hills"]] + [box(*in_tiles((0, FLOOR, COLUMNS, 1))), *PROPS]
BALL, BOX, CAPSULE = ball(0, 0, 10.65), box(0, 0, 21.3, 27.7), polygon([(0, 0), (0, 13.1)], r=9.35)


def lift(frame: int) -> Shape:
    turn, rise = PLAN["lift"]["turn"], PLAN["lift"]["rise"] * TILE * -1j
    phase, low = frame % (2 * turn), box(*in_tiles(PLAN["lift"]["box"]))
    return replace(low, at=low.at + rise * min(phase, 2 * turn - phase), move=rise if phase < turn else -rise)


def respawn(frame: int, at: Vec) -> Vec | None:
    """Where to start again, if it is time to or the player has left the level."""
    if frame % LIFE and 0 < at.real < COLUMNS * TILE and 0 < at.imag < (FLOOR + 1) * TILE:
        return None
    return Vec(*PLAN["spawns"][frame // LIFE]) * TILE


def line(a: Shape, at: Vec, move: Vec, solids: Iterable[Shape], end: Vec, response: str = "slide") -> Line:
    obstacles = [s.json() for s in near(a, (at, at + move, end), solids, 34)]
    head = {"lab": "convex", "y_down": True, "response": response, "a": replace(a, at=at).json()}
    return head | {"move": pair(move), "obstacles": obstacles, "claimed": {"end": pair(end)}}

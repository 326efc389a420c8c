"""Finds the frames that look wrong in a log with slopes and balls: those off by over 5% of A's smaller side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from common import Line
from slope_common import Shape, Vec, ball, box, gap, near, pair, polygon

WALKABLE = 1.05  # the steepest rise, for a run of 1, that a player expects to climb


def read(s: Line) -> Shape:
    if "points" in s:
        shape = polygon(s["points"], r=s.get("r", 0))
    else:
        shape = ball(s["cx"], s["cy"], s["r"]) if "cx" in s else box(*(s[key] for key in "xywh"))
    return replace(shape, one_way="one_way" in s, move=Vec(*s.get("move", (0, 0))))


@dataclass
class Frame:
    a: Shape
    move: Vec
    end: Vec
    before: list[Shape]
    after: list[Shape]
    tol: float

    @classmethod
    def of(cls, line: Line) -> "Frame":
        a, move, end = read(line["a"]), Vec(*line["move"]), Vec(*line["claimed"]["end"])
        size = min(pair(a.bounds[1] - a.bounds[0]))
        solids = [read(s) for s in line["obstacles"]]
        solids = [s for s in solids if s.move or near(a, (a.at, a.at + move, end), [s], size / 2 + abs(move))]
        return cls(a, move, end, solids, [s.moved() for s in solids], size / 20)

    def depth(self, at: Vec, solids: list[Shape]) -> float:
        return max([0, *(-gap(self.a, at, s)[0] for s in solids if not s.one_way)])

    def way(self, start: Vec, end: Vec) -> list[Vec]:
        count = 1 + int(abs(end - start) / self.tol)
        return [start + (end - start) * i / count for i in range(count + 1)]

    def contacts(self, places: list[Vec], reach: float) -> list[Vec]:
        found = (gap(self.a, p, s) for s in near(self.a, places, self.after, reach) for p in places)
        return [normal for far, normal in found if far <= reach]

    def first_touch(self, move: Vec) -> list[Vec]:
        """Where that move would first go into something, if anywhere."""
        way = self.way(self.a.at, self.a.at + move)
        sunk = self.depth(way[0], self.after) + self.tol / 100
        return next(([p] for p, q in zip(way, way[1:]) if self.depth(q, self.after) > sunk), [])

    def through(self) -> bool:
        """Whether A fell through a ledge, or crossed a solid with no way round that the move could pay for."""
        start, end, a = self.a.at, self.end, self.a
        for s in self.after:
            (was, up), (now, _) = gap(a, start, s), gap(a, end, s)
            if s.one_way and was >= 0 and up.imag < -0.999 and now < -self.tol and end.imag - start.imag > was + self.tol:
                return True
        clear = [s for s in self.after if not s.move and max(self.depth(p, [s]) for p in (start, end)) <= self.tol]

        def free(p: Vec, q: Vec) -> bool:
            return all(self.depth(each, clear) <= self.tol for each in self.way(p, q))

        if free(start, end):
            return False
        length = sum(map(abs, pair(self.move))) + self.tol
        bends = ((start + end) / 2 + Vec(i, j) * length / 16 for i in range(-8, 9) for j in range(-8, 9))
        return not any(abs(p - start) + abs(end - p) <= length and free(start, p) and free(p, end) for p in bends)

    def headway(self, at: Vec, reach: float) -> float:
        """The least progress on x that a slide makes from here: none at a wall, and less on a slope."""
        ahead = reach if self.move.real > 0 else -reach
        normals = self.contacts([at], self.tol)
        # A ceiling may stop A. So may a steep corner in the air, where it cannot be a seam in the ground.
        steep = 0 if any(n.imag < -0.69 for n in normals) else -0.69
        if any(n.real * ahead < 0 and n.imag > steep for n in normals):
            return 0
        solids = [replace(s, one_way=False) for s in self.after if not s.one_way or gap(self.a, at, s)[0] >= 0]
        allowed = self.depth(at, solids) + self.tol / 100
        for rise in (0, 0.25, -0.25, 0.55, -0.55, WALKABLE, -WALKABLE):
            if self.depth(at + Vec(ahead, -rise * reach), solids) <= allowed:
                # Part of the probe may be spent on the gap, so take the slope to be as steep as any that is touched.
                slopes = [abs(n.real / n.imag) for n in self.contacts([at], reach) if n.real * ahead < 0 and n.imag] if rise else []
                slope = max([abs(rise), *slopes])
                return 0 if slope > WALKABLE else (abs(self.move.real) - slope * abs(self.move.imag)) / (1 + slope**2)
        return 0


def faults(lines: list[Line], friction: bool) -> Iterator[tuple[int, str]]:
    """With friction or a bounce, any contact may turn or slow the move."""
    stalled = [0.0, 0.0]
    pixel = all(n == int(n) for line in lines for n in line["claimed"]["end"])
    for number, line in enumerate(lines):
        f = Frame.of(line)
        start, move, got, tol = f.a.at, f.move, f.end - f.a.at, f.tol
        if f.depth(f.end, f.after) > tol:
            yield number, "inside"
        if f.through():
            yield number, "through"
        movers = [s for s in f.before if s.move and gap(f.a, start, s)[0] < abs(move) + abs(s.move) + abs(got) + tol]
        slack = tol + pixel + f.depth(start, f.before) + sum(abs(s.move) for s in movers)
        way = f.way(start, f.end)
        if line["response"] == "bounce" or friction:
            if abs(got) > abs(move) + slack and not movers:
                yield number, "thrown"
            elif abs(got - move) > slack and not movers and not f.contacts(f.way(start, start + move), tol):
                yield number, "held"
            continue
        if abs(got - move) > tol / 100:  # a game may take x and y together, or x first
            way += f.first_touch(move) + f.first_touch(move.real)
        met = f.contacts(way, tol + pixel)
        slope = max([0, *(min(abs(n.real / n.imag), WALKABLE) for n in met if n.imag < -0.1)])
        if abs(got.real) > abs(move) + slack or abs(got.imag) > abs(move) + slope * abs(move.real) + slack:
            yield number, "thrown"
        elif not met and abs(got - move) > slack + pixel:
            yield number, "held" if abs(got) < abs(move) else "thrown"
        # What is owed on each axis. Small moves that come to nothing add up to a hover.
        owed_x = 0.0
        if move.real and abs(got.real - move.real) > abs(move.real) / 100:
            owed_x = min(f.headway(p, 2 * tol) for p in way)
        owed_y = 0 if any(n.imag * move.imag < 0 for n in met) else abs(move.imag)
        for axis, owed in enumerate((owed_x, owed_y)):
            made = pair(got)[axis] * (1 if pair(move)[axis] > 0 else -1)
            stalled[axis] = stalled[axis] + owed if owed > 0 and abs(made) < owed / 20 and not movers else 0
            if owed > 0 and (owed - made > slack or stalled[axis] > 3 * tol):
                yield number, "held"


def creeps(lines: list[Line]) -> bool:
    """Whether A ever goes visibly down a slope when it is hardly asked to move on x."""
    crept = 0.0
    for f in map(Frame.of, lines):
        extra = f.end.real - f.a.at.real - f.move.real
        downhill = abs(f.move.real) < f.move.imag / 10 and any(n.imag < 0 < n.real * extra for n in f.contacts([f.end], f.tol))
        crept = crept + abs(extra) if downhill else 0
        if crept > f.tol:
            return True
    return False

"""The mover for slopes and balls. A shape is convex points and a radius, and its first point is its anchor.

    solids = [polygon([(0, 64), (32, 48), (32, 64)]), box(0, 32, 48, 4, one_way=(0, -1), move=(1.5, 0))]
    x, y, contacts = move(circle(x, y, 6), dx, dy, solids)
    on_ground = any(is_ground(contact.normal) for contact in contacts)

Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
The shape that moves keeps a skin around it, so make it about 1% smaller than a gap that it must fit.
A capsule is polygon([top, bottom], r). At the end of this file, log_frame writes a frame for `sweeplab check`.
"""

import json
import math
from typing import NamedTuple, Optional, Sequence, TextIO

DOWN = 1  # 1 if y grows downward, -1 if it grows upward, and 0 for a game seen from above.
GROUND = 0.69  # The cosine of the steepest slope that can be stood on: about 46 degrees.
SKIN = 0.002  # The gap that is kept, as a share of the shape's smaller side.
SHALLOW = 0.05  # The deepest overlap that is pushed out, as such a share.
TINY = 1e-7  # A length that counts as none, as such a share.
Vector = Sequence[float]


class Shape(NamedTuple):
    points: Sequence[Vector]  # In either winding.
    r: float = 0
    one_way: Optional[Vector] = None  # For a solid, the direction that its only solid side faces.
    move: Vector = (0, 0)  # For a solid, its own move in this frame.


class Contact(NamedTuple):
    solid: int  # An index into the solids.
    normal: Vector  # It points out of the solid.
    distance: float


def polygon(points: Sequence[Vector], r: float = 0, one_way: Optional[Vector] = None, move: Vector = (0, 0)) -> Shape:
    return Shape(points, r, one_way, move)


def circle(x: float, y: float, r: float, **options: Vector) -> Shape:
    return polygon([(x, y)], r, **options)


def box(x: float, y: float, w: float, h: float, **options: Vector) -> Shape:
    return polygon([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], 0, **options)


def move(a: Shape, dx: float, dy: float, solids: Sequence[Shape]) -> tuple[float, float, list[Contact]]:
    """Moves shape `a` by (dx, dy) for one frame, and returns its new anchor and its contacts."""
    left, top, right, bottom = bounds(a)
    size = min(right - left, bottom - top)
    reach = size + 2 * length((dx, dy)) + 3 * max((length(b.move) for b in solids), default=0)
    near = [index for index, b in enumerate(solids) if is_near(b, left, top, right, bottom, reach)]
    at_start = [solids[index] for index in near]
    at_end = [shifted(b, b.move) for b in at_start]
    a = ride(push_out(a, at_start, size), at_start, size)
    steps = min(math.ceil(length((dx, dy)) / size), 16)  # A long move goes in steps, or a ramp would fling it.
    for _ in range(steps):
        a = slide(a, (dx / steps, dy / steps), at_end, size)
    contacts = [c for c in find_contacts(a, at_end, size) if dot((dx, dy), c.normal) <= TINY * size]
    return a.points[0][0], a.points[0][1], [c._replace(solid=near[c.solid]) for c in contacts]


def push_out(a: Shape, solids: list[Shape], size: float) -> Shape:
    """Frees the shape from shallow overlaps, the deepest first. If there is no room, it stays."""
    pushed = a
    for _ in range(8):
        deepest = min(find_contacts(pushed, solids, size), key=lambda c: c.distance, default=None)
        if not deepest or deepest.distance >= SKIN * size / 2:
            return pushed
        pushed = shifted(pushed, deepest.normal, SKIN * size - deepest.distance)
    return a


def ride(a: Shape, solids: list[Shape], size: float) -> Shape:
    """The ground that ends highest carries the shape, and any solid that moves may push it."""
    carries = [solids[c.solid].move for c in find_contacts(a, solids, size) if is_ground(c.normal)]
    shift = min(carries, key=lambda carry: carry[1] * DOWN, default=(0, 0))
    for b in solids:
        relative = add(shift, b.move, -1)
        if any(b.move) and (hit := sweep(a, relative, b, size)):
            _, stop, normal = hit
            shift = add(shift, normal, -dot(relative, normal) * (1 - stop))
    return slide(a, shift, [b for b in solids if not any(b.move)], size)


def slide(a: Shape, motion: Vector, solids: list[Shape], size: float) -> Shape:
    """Sweeps the shape by `motion`, and turns it along what it hits. In a wedge, the turns run out and it stays."""
    rest = motion
    for _ in range(8):
        hits = [hit for b in solids if (hit := sweep(a, rest, b, size))]
        if not hits:
            return shifted(a, rest)
        _, stop, normal = min(hits, key=lambda hit: hit[0])
        a = shifted(a, rest, stop)
        motion = add(motion, motion, -stop)
        rest = turn(motion, normal)
    return a


def turn(motion: Vector, normal: Vector) -> Vector:
    """On ground a move keeps its speed on x. On anything else it slides, but only a jump slides upward."""
    if is_ground(normal):
        return motion[0], -motion[0] * normal[0] / normal[1]
    along = add(motion, normal, -dot(motion, normal))
    return (0, 0) if along[1] * DOWN < 0 <= motion[1] * DOWN else along


def sweep(a: Shape, rest: Vector, b: Shape, size: float) -> Optional[tuple[float, float, Vector]]:
    """If the move comes within half a skin of `b`: when, the earlier time to stop a whole skin off, and the normal."""
    skin, time = SKIN * size, 0.0
    for _ in range(32):  # No step goes too far, because the shapes are convex.
        distance, normal = gap(shifted(a, rest, time), b)
        closing = -dot(rest, normal)
        if closing <= TINY * size or distance - closing * (1 - time) >= skin / 2:
            return None
        if distance <= skin / 2 + TINY * size:
            break
        time += (distance - skin / 2) / closing
    return (time, max(time - (skin - distance) / closing, 0), normal) if blocks(b, distance, normal, size) else None


def find_contacts(a: Shape, solids: list[Shape], size: float) -> list[Contact]:
    """What is within two skins of the shape, except a corner at a seam, which lies in the face of a nearer solid."""
    found = []
    for index, b in enumerate(solids):
        distance, normal = gap(a, b)
        if distance < 2 * SKIN * size and blocks(b, distance, normal, size):
            found.append(Contact(index, normal, distance))
    return [c for c in found if not any(
        face.distance < c.distance - TINY * size
        and abs((c.distance + a.r) * dot(c.normal, face.normal) - (face.distance + a.r)) < TINY * size
        for face in found
    )]


def gap(a: Shape, b: Shape) -> tuple[float, Vector]:
    """The distance from `b` to `a`, which is negative in an overlap, and its direction: the widest gap of shadows."""
    offsets = [add(p, q, -1) for p in a.points for q in b.points]
    axes = [min(offsets, key=length), (0, 1)]  # The second is for two circles with one centre.
    for points in (a.points, b.points):
        axes += [(p[1] - q[1], q[0] - p[0]) for p, q in zip(points, [*points[1:], points[0]])]
    widest, normal = -math.inf, axes[1]
    for axis in axes:
        if (norm := length(axis)) > 0:
            shadow = [dot(offset, axis) for offset in offsets]
            for width, side in (min(shadow) / norm, 1), (-max(shadow) / norm, -1):
                if width > widest:
                    widest, normal = width, (side * axis[0] / norm, side * axis[1] / norm)
    return widest - a.r - b.r, normal


def blocks(b: Shape, distance: float, normal: Vector, size: float) -> bool:
    """A solid does not block what is deep in it. A one-way solid blocks only what is outside its solid side."""
    if b.one_way:
        return distance > -SKIN * size and dot(normal, b.one_way) > 0.001
    return distance > -SHALLOW * size


def is_ground(normal: Vector) -> bool:
    return -normal[1] * DOWN >= GROUND


def is_near(b: Shape, left: float, top: float, right: float, bottom: float, reach: float) -> bool:
    b_left, b_top, b_right, b_bottom = bounds(b)
    return max(b_left - right, left - b_right, b_top - bottom, top - b_bottom) < reach


def bounds(a: Shape) -> tuple[float, float, float, float]:
    xs, ys = zip(*a.points)
    return min(xs) - a.r, min(ys) - a.r, max(xs) + a.r, max(ys) + a.r


def shifted(a: Shape, by: Vector, scale: float = 1) -> Shape:
    return Shape([add(p, by, scale) for p in a.points], a.r, a.one_way, a.move)


def add(p: Vector, q: Vector, scale: float) -> Vector:
    return p[0] + q[0] * scale, p[1] + q[1] * scale


def dot(p: Vector, q: Vector) -> float:
    return p[0] * q[0] + p[1] * q[1]


def length(p: Vector) -> float:
    return math.sqrt(dot(p, p))


def log_frame(log: TextIO, a: Shape, dx: float, dy: float, solids: Sequence[Shape], end: Vector) -> None:
    """Writes one frame for `sweeplab check`. `a` and the solids are where they were as it began."""
    frame = {
        "lab": "convex", "y_down": DOWN >= 0, "response": "slide",
        "a": log_shape(a), "move": [dx, dy], "obstacles": [log_shape(b) for b in solids],
        "claimed": {"end": [end[0], end[1]]},
    }
    print(json.dumps(frame), file=log)


def log_shape(b: Shape) -> dict:
    entry: dict = {"points": [list(p) for p in b.points], "r": b.r}
    if b.one_way:
        entry["one_way"] = list(b.one_way)
    if any(b.move):
        entry["move"] = list(b.move)
    return entry

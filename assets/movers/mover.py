"""The robust mover. A box is (x, y, w, h), placed by its lowest corner.

    solids = [(0, 64, 96, 16), Solid(0, 32, 48, 4, one_way=(0, -1), move=(1.5, 0))]
    x, y, contacts = move((x, y, 12, 16), dx, dy, solids)
    on_ground = any(contact.normal[1] == -DOWN for contact in contacts)

Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
"""

import json
import math
from typing import NamedTuple, Optional, Sequence, TextIO

DOWN = 1  # 1 if y grows downward, and -1 if it grows upward.
SHALLOW = 0.05  # The deepest overlap that is pushed out, as a share of the box's smaller side.
FACES = [(1, -1), (1, 1), (0, -1), (0, 1)]  # A face is an axis, and the sign of its outward normal.
Box = Sequence  # Its first four items are x, y, w and h.


class Solid(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    one_way: Optional[Sequence[int]] = None  # The outward normal of its only solid face.
    move: Sequence[float] = (0, 0)  # Its own move in this frame.


class Contact(NamedTuple):
    solid: int  # An index into the solids.
    normal: tuple[int, int]  # It points out of the solid.


def move(a: Box, dx: float, dy: float, solids: Sequence[Box]) -> tuple[float, float, list[Contact]]:
    """Moves box `a` by (dx, dy) for one frame, and returns its new corner and its contacts."""
    at_start = [Solid(*b) for b in solids]
    at_end = [Solid(b.x + b.move[0], b.y + b.move[1], b.w, b.h, b.one_way) for b in at_start]
    box = push_out(a, [b for b in at_start if not b.one_way])
    ride(box, at_start, at_end)
    slide(box, [dx, dy], at_end)
    return box[0], box[1], find_contacts(box, [dx, dy], at_end)


def push_out(a: Box, solids: list[Solid]) -> list[float]:
    """The nearest free place within a shallow shift. With none, the box stays, and what it is in does not block it."""
    slack = slack_for(a)
    stops = [[a[0]], [a[1]]]
    for b in solids:
        if overlaps(a, b, slack):
            for axis, side in FACES:
                if -gap(a, b, axis, side) < SHALLOW * min(a[2], a[3]) + slack:
                    stops[axis].append(flush(a, b, axis, side))
    places = [[x, y, a[2], a[3]] for x in stops[0] for y in stops[1]]
    free = [place for place in places if not any(overlaps(place, b, slack) for b in solids)]
    return min(free, key=lambda place: math.hypot(place[0] - a[0], place[1] - a[1]), default=places[0])


def ride(a: list[float], at_start: list[Solid], at_end: list[Solid]) -> None:
    """Moves the solids on x and then on y. The floor that ends highest carries the box, and any may push or stop it."""
    slack = slack_for(a)
    goal, least_drop = [a[0], a[1]], math.inf
    for b, end in zip(at_start, at_end):
        if b.move[1] * DOWN < least_drop and touches(a, b, 1, -DOWN, slack):
            goal, least_drop = [a[0] + b.move[0], flush(a, end, 1, -DOWN)], b.move[1] * DOWN
    for axis in (0, 1):
        low, high = -math.inf, math.inf  # The room that the solids leave for the box's corner.
        for b, end in zip(at_start, at_end):
            in_line = overlaps_on(a, b if axis == 0 else end, 1 - axis, slack)
            if in_line and is_outside(a, b, axis, 1, slack):
                low = max(low, flush(a, end, axis, 1))
            elif in_line and is_outside(a, b, axis, -1, slack):
                high = min(high, flush(a, end, axis, -1))
        # In a crush the box stops at the solid in its way, and the pusher overlaps it and no longer blocks it.
        a[axis] = min(max(goal[axis], low), high) if low <= high else min(max(a[axis], high), low)


def slide(a: list[float], rest: list[float], solids: list[Solid]) -> None:
    """Sweeps the box by `rest`, and slides it along what it hits."""
    slack = slack_for(a)
    for _ in range(2):  # Each hit blocks one axis.
        hits = [hit for b in solids if (hit := sweep(a, rest, b, slack))]
        if hits:
            _, time, axis, stop = min(hits, key=lambda hit: hit[0])
            a[axis], rest[axis] = stop, 0
            a[1 - axis] += rest[1 - axis] * time
            rest[1 - axis] *= 1 - time
    a[0] += rest[0]
    a[1] += rest[1]


def sweep(a: Box, rest: list[float], b: Solid, slack: float) -> Optional[tuple[float, float, int, float]]:
    """If the move hits `b`: its turn among the hits, the time, the axis, and where the corner stops on it."""
    enter, firm, leave = [-math.inf, -math.inf], [-math.inf, -math.inf], math.inf
    for axis in (0, 1):
        side, speed = -1 if rest[axis] > 0 else 1, abs(rest[axis])
        if speed > 0:  # When the box gets deeper than the slack, then than twice that, and when it comes out.
            enter[axis] = (gap(a, b, axis, side) + slack) / speed
            firm[axis] = (gap(a, b, axis, side) + 2 * slack) / speed
            leave = min(leave, (-gap(a, b, axis, -side) - slack) / speed)
        elif not overlaps_on(a, b, axis, slack):
            return None
    axis = 0 if enter[0] > enter[1] else 1
    side, speed = -1 if rest[axis] > 0 else 1, abs(rest[axis])
    distance = max(gap(a, b, axis, side), 0)
    if distance >= speed or enter[axis] >= leave or not is_outside(a, b, axis, side, slack):
        return None
    # A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first.
    return max(enter[axis], firm[1 - axis]), distance / speed, axis, flush(a, b, axis, side)


def find_contacts(a: Box, motion: list[float], solids: list[Solid]) -> list[Contact]:
    """The faces that the box touches, except those that its motion leads away from."""
    slack = slack_for(a)
    contacts = []
    for index, b in enumerate(solids):
        for axis, side in FACES:
            if motion[axis] * side <= 0 and touches(a, b, axis, side, slack):
                contacts.append(Contact(index, (side, 0) if axis == 0 else (0, side)))
                break
    return contacts


def slack_for(a: Box) -> float:
    """An overlap of up to 3 steps of an f32 is only a touch."""
    largest = max(abs(a[0]), abs(a[1]), abs(a[0] + a[2]), abs(a[1] + a[3]), 1)
    return 3 * 2.0 ** (math.floor(math.log2(largest)) - 23)


def gap(a: Box, b: Box, axis: int, side: int) -> float:
    """How far the box is outside a face of `b`. It is negative behind that face."""
    return b[axis] - (a[axis] + a[axis + 2]) if side < 0 else a[axis] - (b[axis] + b[axis + 2])


def flush(a: Box, b: Box, axis: int, side: int) -> float:
    """Where the box's corner is on this axis when it lies against a face of `b`."""
    return b[axis] - a[axis + 2] if side < 0 else b[axis] + b[axis + 2]


def overlaps_on(a: Box, b: Box, axis: int, slack: float) -> bool:
    return gap(a, b, axis, -1) < -slack and gap(a, b, axis, 1) < -slack


def overlaps(a: Box, b: Box, slack: float) -> bool:
    return overlaps_on(a, b, 0, slack) and overlaps_on(a, b, 1, slack)


def is_outside(a: Box, b: Solid, axis: int, side: int, slack: float) -> bool:
    """Whether this face is solid, and the box is not firmly past it."""
    return (not b.one_way or b.one_way[axis] == side) and gap(a, b, axis, side) >= -2 * slack


def touches(a: Box, b: Solid, axis: int, side: int, slack: float) -> bool:
    return gap(a, b, axis, side) <= slack and is_outside(a, b, axis, side, slack) and overlaps_on(a, b, 1 - axis, slack)


def log_frame(log: TextIO, a: Box, dx: float, dy: float, solids: Sequence[Box], end: Sequence[float]) -> None:
    """Writes one frame for `sweeplab check`. `a` and the solids are where they were as it began."""
    frame = {
        "lab": "boxes", "y_down": DOWN > 0, "response": "slide",
        "a": log_box(a), "move": [dx, dy], "obstacles": [log_box(b) for b in solids],
        "claimed": {"end": [end[0], end[1]]},
    }
    print(json.dumps(frame), file=log)


def log_box(box: Box) -> dict:
    b = Solid(*box)
    entry: dict = dict(zip("xywh", b))
    if b.one_way:
        entry["one_way"] = list(b.one_way)
    if any(b.move):
        entry["move"] = list(b.move)
    return entry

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


class Solid(NamedTuple):
    """A solid that is one-way or moves. Any other can be four plain numbers."""

    x: float
    y: float
    w: float
    h: float
    one_way: Optional[Sequence[int]] = None  # The outward normal of its only solid face.
    move: Sequence[float] = (0, 0)  # Its own move in this frame.


class Contact(NamedTuple):
    solid: int  # An index into the solids.
    normal: tuple[int, int]  # It points out of the solid.


Box = Sequence  # Its first four items are x, y, w and h.


def move(a: Box, dx: float, dy: float, solids: Sequence[Box]) -> tuple[float, float, list[Contact]]:
    """Moves box `a` by (dx, dy) for one frame, and returns its new corner and its contacts."""
    at_start = [Solid(*b) for b in solids]
    at_end = [moved(b, *b.move) for b in at_start]
    a = push_out(a, at_start)
    a = ride(a, at_start)
    a = slide(a, dx, dy, at_end)
    return a[0], a[1], find_contacts(a, dx, dy, at_end)


def push_out(start: Box, solids: list[Solid]) -> Box:
    """Puts the box flush with each solid that it is a little inside. A deeper one will not block it."""
    slack = slack_for(start)
    shallow = SHALLOW * min(start[2], start[3]) + slack
    a = start
    for b in solids:
        if b.one_way or not overlaps(a, b, slack):
            continue
        best, least = a, shallow
        for axis, side in FACES:
            depth = -gap(a, b, axis, side)
            out = placed(a, axis, flush(a, b, axis, side))
            if depth < least and not is_hidden(out, b, axis, side, solids, shallow):
                best, least = out, depth
        a = best
    # With no room to come out, it stays where it was.
    for b in solids:
        if overlaps(a, b, slack) and any(is_outside(start, b, axis, side, slack) for axis, side in FACES):
            return start
    return a


def is_hidden(a: Box, b: Solid, axis: int, side: int, solids: list[Solid], crack: float) -> bool:
    """Whether a neighbour within `crack` of this face covers the part that the box is flush with."""
    slack, across = slack_for(a), 1 - axis
    low = max(a[across], b[across])
    high = min(a[across] + a[across + 2], b[across] + b[across + 2])
    for other in solids:
        covers = other[across] <= low + slack and other[across] + other[across + 2] >= high - slack
        if covers and not other.one_way and overlaps(a, other, slack) and gap(other, b, axis, side) <= crack:
            return True
    return False


def ride(a: Box, solids: list[Solid]) -> Box:
    """Moves the solids on x and then on y. The floor carries the box, and any solid may push or stop it.

    In a crush the box goes no further than the solid in its way, and the pusher overlaps the box.
    From then on the pusher does not block it. To detect a crush, test for that overlap.
    """
    slack = slack_for(a)
    floor = find_floor(a, solids)
    goal = [a[0], a[1]]
    if floor:
        goal = [a[0] + floor.move[0], flush(a, moved(floor, *floor.move), 1, -DOWN)]
    for axis in (0, 1):
        low, high = -math.inf, math.inf  # The room that the solids leave for the box's corner.
        for b in solids:
            before = b if axis == 0 else moved(b, b.move[0], 0)
            if is_facing(a, before, axis, 1, slack):
                low = max(low, flush(a, moved(b, *b.move), axis, 1))
            elif is_facing(a, before, axis, -1, slack):
                high = min(high, flush(a, moved(b, *b.move), axis, -1))
        if low <= high:
            a = placed(a, axis, min(max(goal[axis], low), high))
        else:  # A crush.
            a = placed(a, axis, min(max(a[axis], high), low))
    return a


def find_floor(a: Box, solids: list[Solid]) -> Optional[Solid]:
    """The solid that the box stands on. Of several, it is the one that ends highest, and then the first."""
    slack = slack_for(a)
    floor = None
    for b in solids:
        if touches(a, b, 1, -DOWN, slack) and (not floor or b.move[1] * DOWN < floor.move[1] * DOWN):
            floor = b
    return floor


def slide(a: Box, dx: float, dy: float, solids: list[Solid]) -> Box:
    """Sweeps the box by (dx, dy), and slides it along what it hits."""
    slack = slack_for(a)
    rest = [dx, dy]
    for _ in range(2):  # Each hit blocks one axis.
        first_turn, hit, axis = math.inf, None, 0
        for b in solids:
            turn, face = sweep(a, rest, b, slack)
            if turn < first_turn:
                first_turn, hit, axis = turn, b, face
        if not hit:
            break
        side, across = -1 if rest[axis] > 0 else 1, 1 - axis
        time = max(gap(a, hit, axis, side), 0) / abs(rest[axis])
        a = placed(a, across, a[across] + rest[across] * time)
        a = placed(a, axis, flush(a, hit, axis, side))
        rest[across] *= 1 - time
        rest[axis] = 0
    return [a[0] + rest[0], a[1] + rest[1], a[2], a[3]]


def sweep(a: Box, rest: list[float], b: Solid, slack: float) -> tuple[float, int]:
    """When it is this solid's turn to block the move, or infinity for never, and on which axis."""
    sink, leave, face = -math.inf, math.inf, 0
    firm = [-math.inf, -math.inf]
    for axis in (0, 1):
        side, speed = -1 if rest[axis] > 0 else 1, abs(rest[axis])
        if speed > 0:
            # When the box gets deeper than the slack on this axis, and when it no longer is.
            near, far = gap(a, b, axis, side), -gap(a, b, axis, -side)
            leave = min(leave, (far - slack) / speed)
            firm[axis] = (near + 2 * slack) / speed
            if (near + slack) / speed >= sink:
                sink, face = (near + slack) / speed, axis
        elif not overlaps_on(a, b, axis, slack):
            return math.inf, 0
    side, speed = -1 if rest[face] > 0 else 1, abs(rest[face])
    reaches = speed > 0 and sink < leave and gap(a, b, face, side) < speed
    if not reaches or not is_outside(a, b, face, side, 2 * slack):
        return math.inf, 0
    # A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first.
    return max(sink, firm[1 - face]), face


def find_contacts(a: Box, dx: float, dy: float, solids: list[Solid]) -> list[Contact]:
    """The faces that the box touches, except those that (dx, dy) leads away from."""
    slack = slack_for(a)
    contacts = []
    for index, b in enumerate(solids):
        for axis, side in FACES:
            normal = (side, 0) if axis == 0 else (0, side)
            if normal[0] * dx + normal[1] * dy <= 0 and touches(a, b, axis, side, slack):
                contacts.append(Contact(index, normal))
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
    """Whether this face is solid, and the box is outside it."""
    return (not b.one_way or b.one_way[axis] == side) and gap(a, b, axis, side) >= -slack


def is_facing(a: Box, b: Solid, axis: int, side: int, slack: float) -> bool:
    """Whether the box is outside this face, and in line with it."""
    return overlaps_on(a, b, 1 - axis, slack) and is_outside(a, b, axis, side, 2 * slack)


def touches(a: Box, b: Solid, axis: int, side: int, slack: float) -> bool:
    return gap(a, b, axis, side) <= slack and is_facing(a, b, axis, side, slack)


def placed(a: Box, axis: int, at: float) -> Box:
    return [at, a[1], a[2], a[3]] if axis == 0 else [a[0], at, a[2], a[3]]


def moved(b: Solid, dx: float, dy: float) -> Solid:
    return b._replace(x=b.x + dx, y=b.y + dy) if dx or dy else b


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

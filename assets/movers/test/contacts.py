"""Holds a mover to what `sweeplab check` cannot see: its contacts, that it carries a rider, and its log's keys.

Usage: contacts.py LOG PROGRAM...

Each scene is built in exact tenths, so its end is known, and the contacts follow from that end.
"""

import json
import random
import subprocess
import sys
from fractions import Fraction

UP = [0, -1]
W, H = Fraction(123, 10), Fraction(157, 10)  # The size of the box, whose corner starts at (0, 0).
rng = random.Random(1)


def tenths(low, high):
    return Fraction(rng.randint(round(low * 10), round(high * 10)), 10)


def solid(x, y, w, h, **keys):
    return {"x": x, "y": y, "w": w, "h": h, **keys}


def tiles(top, **keys):
    """A floor with a seam under the box."""
    seam = tenths(1, 11)
    return [solid(seam - 40, top, 40, 4, **keys), solid(seam, top, 40, 4, **keys)]


def platform(top, move):
    return tiles(top, move=move, **rng.choice([{}, {"one_way": UP}]))


# Each kind of scene gives the box's move, the solids, and where the box must end.


def rider():
    carry, dx, dy = [tenths(-6, 6), tenths(-6, 6)], tenths(-3, 3), rng.choice([0, tenths(-3, 3)])
    return [dx, dy], platform(H, carry), [carry[0] + dx, carry[1] + min(dy, 0)]


def rider_at_a_wall():
    room, carry = tenths(0, 2), [tenths(2, 6), tenths(-3, 3)]
    return [0, 1], [*platform(H, carry), solid(W + room, -20, 1, 30)], [room, carry[1]]


def rider_set_down():
    room = tenths(0, 2)
    return [0, 1], [solid(-20, H, 25, 4, move=[0, tenths(3, 6)]), solid(5, H + room, 20, 4)], [0, room]


def caught_by_a_lift():
    room, rise = tenths(0.1, 5), tenths(5, 30)
    return [0, tenths(0, 9)], platform(H + room, [0, -rise]), [0, room - rise]


def pushed_along_a_floor():
    room, push = tenths(0, 2), tenths(2, 6)
    return [0, 1], [*tiles(H), solid(W + room, 0, 4, H, move=[-push, 0])], [room - push, 0]


def crushed_against_a_wall():
    room = tenths(0, 2)
    return [0, 1], [*tiles(H), solid(-4, 0, 4, H, move=[5, 0]), solid(W + room, 0, 4, H)], [room, 0]


def sunk_at_a_seam():
    depth, dx = tenths(0.2, 0.6), tenths(-3, 3)
    seam = W - Fraction(1, 10)
    return [dx, 1], [solid(seam - 40, H - depth, 40, 4), solid(seam, H - depth, 40, 4)], [dx, -depth]


def lands_and_slides_off():
    return [8, 4], [solid(-20, H + 1, 20 + tenths(3, 7), 4)], [8, 1]


def jumps_level_with_a_ledge():
    rise = tenths(1, 5)
    return [0, -rise], tiles(H - rise, one_way=UP), [0, -rise]


def jumps_into_a_corner():
    room = [tenths(0, 2), tenths(0, 2)]
    return [-3, -3], [*tiles(-4 - room[1]), solid(-4 - room[0], -room[1], 4, 30)], [-room[0], -room[1]]


KINDS = [
    rider, rider_at_a_wall, rider_set_down, caught_by_a_lift, pushed_along_a_floor, crushed_against_a_wall,
    sunk_at_a_seam, lands_and_slides_off, jumps_level_with_a_ledge, jumps_into_a_corner,
]


def contacts_at(end, move, solids):
    """Each [index, nx, ny] that the box at `end` lies against, and that its move does not lead away from."""
    for index, b in enumerate(solids):
        dx, dy = b.get("move", [0, 0])
        x, y = b["x"] + dx - end[0], b["y"] + dy - end[1]
        level, in_line = -b["h"] < y < H, -b["w"] < x < W
        for nx, ny, touches in [
            (-1, 0, level and x == W), (1, 0, level and x == -b["w"]),
            (0, -1, in_line and y == H), (0, 1, in_line and y == -b["h"]),
        ]:
            if touches and b.get("one_way", [nx, ny]) == [nx, ny] and nx * move[0] + ny * move[1] <= 0:
                yield [index, nx, ny]


def make_case(kind):
    move, solids, end = kind()
    rng.shuffle(solids)
    contacts = list(contacts_at(end, move, solids))
    x, y = (tenths(-1, 1) * rng.choice([10, 3000]) + tenths(0, 1) for _ in "xy")
    obstacles = [{**b, "x": b["x"] + x, "y": b["y"] + y} for b in solids]
    scene = {"a": solid(x, y, W, H), "move": move, "obstacles": obstacles}
    return kind.__name__, scene, [end[0] + x, end[1] + y], contacts


def is_close(got, expected):
    return all(abs(one - other) < 0.002 for one, other in zip(got, expected))


def is_logged(frame, scene):
    return frame["y_down"] and all(
        got.get("one_way") == b.get("one_way") and is_close(got.get("move", [0, 0]), b.get("move", [0, 0]))
        for got, b in zip(frame["obstacles"], scene["obstacles"], strict=True)
    )


log, *program = sys.argv[1:]
cases = [make_case(kind) for kind in KINDS for _ in range(100)]
lines = [json.dumps(scene, default=float, separators=(",", ":")) + "\n" for _, scene, _, _ in cases]
answers = subprocess.check_output([*program, log], input="".join(lines), text=True).splitlines()
with open(log) as frames:
    for (name, scene, end, contacts), line, answer, frame in zip(cases, lines, answers, frames, strict=True):
        got = json.loads(answer)
        if not is_close(got["end"], end) or got["contacts"] != contacts:
            sys.exit(f"{name}: {line}It should end at {list(map(float, end))} with {contacts}, but gave {answer}")
        if not is_logged(json.loads(frame), scene):
            sys.exit(f"{name}: {line}It was logged as {frame}")
print(f"All {len(cases)} ends and their contacts are right.")

"""Prints the log of a small platformer that pushes out by the shortest way, and so catches on seams."""

import json
import random

TILES = [(column, 18) for column in range(105, 140)]
TILES += [(column, 14) for column in range(120, 126)]
TILES += [(column, row) for column in (105, 139) for row in range(12, 18)]


def depth(a: list[float], b: list[float], axis: int) -> float:
    return min(a[axis] + a[axis + 2] - b[axis], b[axis] + b[axis + 2] - a[axis])


def push_out(a: list[float], solids: list[list[float]]) -> bool:
    """Moves `a` out of each solid, and says whether any push was on y."""
    is_blocked = False
    for b in solids:
        if depth(a, b, 0) > 0 and depth(a, b, 1) > 0:
            axis = int(depth(a, b, 1) <= depth(a, b, 0))
            is_before = a[axis] + a[axis + 2] / 2 <= b[axis] + b[axis + 2] / 2
            a[axis] = b[axis] - a[axis + 2] if is_before else b[axis] + b[axis + 2]
            is_blocked |= axis == 1
    return is_blocked


random.seed(4)
player, speed = [1840.3, 200.0, 12.0, 14.0], [1.2, 0.0]
for _ in range(900):
    if random.random() < 0.015:
        speed[0] = random.choice([-2.18, -1.2, 1.2, 2.18])
    speed[1] += 0.25
    solids = [[16.0 * column, 16.0 * row, 16.0, 16.0] for column, row in TILES]
    solids = [b for b in solids if min(depth(player, b, 0), depth(player, b, 1)) > -16]
    frame = {"lab": "boxes", "y_down": True, "response": "slide", "a": dict(zip("xywh", player)), "move": speed[:]}
    player[:2] = round(player[0] + speed[0], 2), round(player[1] + speed[1], 2)
    if push_out(player, solids):
        speed[1] = -6.5 if speed[1] > 0 and random.random() < 0.03 else 0
    print(json.dumps(frame | {"obstacles": [dict(zip("xywh", b)) for b in solids], "claimed": {"end": player[:2]}}))

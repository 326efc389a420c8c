"""A pool table with no engine. Each log follows one ball, and gives the others the moves that they really make."""

import cmath
import math
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from common import FRAMES, Line, save
from slope_common import Shape, Vec, ball, dot, gap, line, near, polygon

W, H, THICK, MOUTH, JAW = 711.3, 355.7, 27.1, 24.9, 19.3
BALL = ball(0, 0, 11.3)
SPOTS = [Vec(171.3, 181.9)] + [Vec(493.7 + 20.3 * row, 177.1 + 23.3 * (i - row / 2)) for row in range(3) for i in range(row + 1)]


def cushion(start: Vec, end: Vec) -> Shape:
    """Between two pockets, with its ends cut back as jaws."""
    way = (end - start) / abs(end - start)
    back = way * -1j * THICK
    corners = start + way * MOUTH, end - way * MOUTH, end - way * (MOUTH - JAW) + back, start + way * (MOUTH - JAW) + back
    return polygon((p.real, p.imag) for p in corners)


POCKETS = [0j, Vec(W / 2, 0), Vec(W, 0), Vec(W, H), Vec(W / 2, H), Vec(0, H)]
CUSHIONS = [cushion(p, q) for p, q in zip(POCKETS, POCKETS[1:] + POCKETS[:1])]


def step(at: list[Vec], speed: list[Vec], cushions: list[Shape], dt: float) -> None:
    at[:] = [p + v * dt for p, v in zip(at, speed)]
    for i, j in combinations(range(len(at)), 2):
        if (sunk := 2 * BALL.r - abs(at[i] - at[j])) > 0:
            normal = (at[i] - at[j]) / abs(at[i] - at[j])
            kick = normal * min(0, dot(speed[i] - speed[j], normal)) * 0.975
            at[i], at[j] = at[i] + normal * sunk / 2, at[j] - normal * sunk / 2
            speed[i], speed[j] = speed[i] - kick, speed[j] + kick
    for i in range(len(at)):
        for s in near(BALL, [at[i]], cushions, 0):
            far, normal = gap(BALL, at[i], s)
            if far < 0:
                at[i] -= normal * far
                speed[i] -= normal * min(0, dot(speed[i], normal)) * 1.83


def play(followed: int, seed: int, cushions: list[Shape] = CUSHIONS) -> Iterator[Line]:
    rng = random.Random(seed)
    at, speed = list(SPOTS), [0j] * len(SPOTS)
    for _ in range(FRAMES):
        for i, p in enumerate(at):
            if not (-9 < p.real < W + 9 and -9 < p.imag < H + 9):  # potted
                spots = (SPOTS[i] - 25.1 * k for k in range(9))
                at[i], speed[i] = next(q for q in spots if all(abs(q - other) > 23 for other in at)), 0j
        speed = [v * max(0, 0.991 - 0.023 / abs(v)) if v else v for v in speed]
        if max(map(abs, speed)) < 1.3:  # an impatient player aims at a ball or a pocket
            aim = cmath.phase(rng.choice(at[1:] * 2 + POCKETS) - at[0]) + rng.gauss(0, 0.04)
            speed[0] = cmath.rect(rng.uniform(7, 31), aim)
        before, move = list(at), speed[followed]
        count = max(1, math.ceil(2 * max(map(abs, speed))))
        for _ in range(count):
            step(at, speed, cushions, 1 / count)
        others = [replace(BALL, at=p, move=q - p) for i, (p, q) in enumerate(zip(before, at)) if i != followed]
        yield line(BALL, before[followed], move, CUSHIONS + others, at[followed], "bounce")


if __name__ == "__main__":
    save("pool-sound-cue", play(0, 1), "The cue ball, in steps of half a pixel.")
    save("pool-sound-struck", play(1, 2), "A ball that is struck by others.")
    save("pool-boxed-jaws", play(0, 3, [s.boxed() for s in CUSHIONS]), "Cushions are tested as their boxes.", ["bounding-box"])

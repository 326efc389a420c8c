"""A ball, a capsule and a box among slopes on pymunk, with 20 substeps and a stiff collision bias."""

import math
from collections.abc import Iterator

import pymunk

from common import GRAVITY, JUMP, SPEED, Line, player, save
from slope_common import BALL, BOX, CAPSULE, MERGED, TILES, Shape, Vec, lift, line, pair, polygon, respawn

STEPS = 20
ROUNDED = polygon([(0, 0), (17.1, 0), (17.1, 23.5), (0, 23.5)], r=2.1)


def fixture(body: pymunk.Body, s: Shape, at: Vec, friction: float, elasticity: float) -> pymunk.Shape:
    points = [tuple(pair(at + p)) for p in s.core]
    if len(points) == 1:
        shape = pymunk.Circle(body, s.r, points[0])
    else:
        shape = pymunk.Segment(body, *points, s.r) if len(points) == 2 else pymunk.Poly(body, points, radius=s.r)
    shape.friction, shape.elasticity = friction, elasticity
    return shape


def play(a: Shape, solids: list[Shape], seed: int, friction: float = 0, elasticity: float = 0) -> Iterator[Line]:
    """With friction a ball is rolled by its spin. Otherwise a force steers it."""
    space = pymunk.Space()
    space.collision_bias = 0.1**60
    body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, a.r) if friction else math.inf)
    piston = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    space.add(body, fixture(body, a, 0j, friction, elasticity), piston, fixture(piston, lift(0), lift(0).at, 1, 1))
    space.add(*(fixture(space.static_body, s, s.at, 1, 1) for s in solids))
    for frame, keys in player(seed):
        if spawn := respawn(frame, Vec(*body.position)):
            body.position, body.velocity = pair(spawn), (0, 0)
        piston.velocity = pair(lift(frame).move * 60)
        normals: list[float] = []
        body.each_arbiter(lambda arbiter: normals.append(arbiter.normal.y))
        if keys.jump and max(normals, default=0) > 0.69:
            body.velocity = body.velocity.x, -JUMP * 60
        if friction:
            body.angular_velocity += (keys.x * SPEED * 90 / a.r - body.angular_velocity) * 0.3
        space.gravity = 0 if friction else (keys.x * SPEED * 60 - body.velocity.x) * 13, GRAVITY * 3600
        # A step moves first and accelerates afterwards.
        at, move = Vec(*body.position), Vec(*body.velocity) / 60 + Vec(*space.gravity) / 3600 * (STEPS - 1) / (2 * STEPS)
        for _ in range(STEPS):
            space.step(1 / 60 / STEPS)
        yield line(a, at, move, [*solids, lift(frame)], Vec(*body.position), "bounce" if elasticity else "slide")


if __name__ == "__main__":
    save("pymunk-ball-sound-tiles", play(BALL, TILES, 1), "A ball with no friction, on tiles.")
    save("pymunk-ball-sound-rolling", play(BALL, MERGED, 2, friction=0.9), "A ball that is rolled by its spin.", friction=True)
    save("pymunk-ball-sound-bouncy", play(BALL, MERGED, 3, 0.6, 0.73), "A ball with friction, spin and restitution.", friction=True)
    save("pymunk-ball-sound-capsule", play(CAPSULE, MERGED, 4), "An upright capsule with no friction.")
    save("pymunk-ball-sound-rounded", play(ROUNDED, MERGED, 5), "An upright box with round corners.")
    save("pymunk-ball-sharp-box", play(BOX, MERGED, 5), "A sharp box rests a little in the floor, and catches on a ramp's tip.", ["hidden-face"])

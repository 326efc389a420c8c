"""Games on pymunk, with no friction or rotation. y points up, and a unit of time is a second."""

import math
from collections.abc import Iterator

import pymunk

from common import DASH, GRAVITY, JUMP, SPEED, Box, Level, Line, line, player, save

LEVEL = Level(y_down=False)
W, H = 21.3, 27.7
HERO, LEDGE = 1, 2


def outline(b: Box) -> list[tuple[float, float]]:
    return [(b.x, b.y), (b.x + b.w, b.y), (b.x + b.w, b.y + b.h), (b.x, b.y + b.h)]


def from_above(arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> bool:
    return arbiter.normal.y < -0.5 and arbiter.contact_point_set.points[0].distance > -1


def play(
    solids: list[Box],
    substeps: int = 1,
    stiff: bool = False,
    forces: bool = False,
    top_down: bool = False,
    platforms: bool = False,
    dash: bool = False,
    seed: int = 1,
) -> Iterator[Line]:
    space = pymunk.Space()
    gravity = 0 if top_down else -GRAVITY * 3600
    if stiff:
        space.collision_bias = 0.1**60  # mends 90% of an overlap in a frame, not 10%
    body = pymunk.Body(1, math.inf)
    shape = pymunk.Poly.create_box(body, (W, H))
    shape.collision_type = HERO
    space.add(body, shape)
    solids = solids + (LEVEL.ledges if platforms else [])
    for s in solids:
        wall = pymunk.Poly(space.static_body, outline(s))
        wall.collision_type = LEDGE if s.one_way else 0
        space.add(wall)
    space.add_collision_handler(HERO, LEDGE).begin = from_above
    lifts = []
    for s in LEVEL.movers(0) if platforms else []:
        lifts.append(pymunk.Body(body_type=pymunk.Body.KINEMATIC))
        space.add(lifts[-1], pymunk.Poly(lifts[-1], outline(s)))

    half = pymunk.Vec2d(W / 2, H / 2)
    for frame, keys in player(seed):
        if spawn := LEVEL.respawn(frame, *body.position):
            body.position, body.velocity = half + spawn, (0, 0)
        moving = LEVEL.movers(frame) if platforms else []
        for lift, s in zip(lifts, moving):
            lift.velocity = pymunk.Vec2d(*s.move) * 60
        normals: list[float] = []
        body.each_arbiter(lambda arbiter: normals.append(arbiter.normal.y))
        vx, vy = body.velocity
        wanted = keys.x * 60 * (DASH if dash and keys.dash else SPEED)
        if top_down:
            vy = keys.y * SPEED * 60
        elif keys.jump and min(normals, default=0) < -0.5 and vy < 60:
            vy = JUMP * 60
        body.velocity = (vx if forces else wanted, vy)
        space.gravity = ((wanted - vx) * 9 if forces else 0, gravity)
        a = Box(*(body.position - half), W, H)
        # A step moves first and accelerates afterwards.
        move = body.velocity / 60 + space.gravity / 3600 * (substeps - 1) / (2 * substeps)
        for _ in range(substeps):
            space.step(1 / 60 / substeps)
        yield line(LEVEL, a, tuple(move), solids + moving, tuple(body.position - half), vy=body.velocity.y)


def main() -> None:
    blocks, tiles = LEVEL.blocks, LEVEL.tiles
    save("pymunk-sound-platformer", play(blocks, 20, stiff=True), "Merged tiles, 20 substeps and a stiff collision bias.")
    save("pymunk-sound-forces", play(blocks, 20, forces=True, seed=2), "Merged tiles and 20 substeps, steered by force, with the default bias.")
    save("pymunk-sound-topdown", play(blocks, 8, stiff=True, top_down=True, seed=3), "Top-down, with merged tiles and 8 substeps.")
    save("pymunk-sound-platforms", play(blocks, 20, stiff=True, platforms=True), "One-way ledges and kinematic platforms.")
    save("pymunk-sinking", play(blocks), "One step a frame: landings sink, and a set velocity presses into walls.", akin=["no-sweep"])
    save("pymunk-sinking-forces", play(blocks, forces=True), "One step a frame, steered by force: each hit sinks and eases out.", akin=["no-sweep"])
    save("pymunk-seams", play(tiles, 20, forces=True), "A shape for each tile, so the player catches on seams.", akin=["shortest-way"])
    save("pymunk-naive", play(tiles), "A shape for each tile and one step a frame: it sinks and catches.", akin=["shortest-way", "no-sweep"])
    save("pymunk-dash", play(blocks, dash=True), "A dash ends in or beyond walls, and landings sink.", ["no-sweep"])


if __name__ == "__main__":
    main()

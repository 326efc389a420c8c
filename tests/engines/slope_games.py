"""Platform games with slopes and no engine: sound ones, and ones with a planted fault."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from common import DASH, GRAVITY, JUMP, MAX_FALL, SPEED, Line, player, save
from slope_common import BALL, BOX, BUMPS, CAPSULE, GROUND, LEDGE, TILES, WALLS
from slope_common import Shape, Vec, ball, box, dot, gap, lift, line, near, respawn

SKIN = 0.02  # a cast stops this far off a face


def walkable(normal: Vec) -> bool:
    return normal.imag < -0.69


@dataclass
class Body:
    shape: Shape
    at: Vec
    solids: list[Shape]
    stood: bool  # on the ground at the start of the frame
    normals: list[Vec]  # of what it has met in the frame

    def cast(self, move: Vec) -> tuple[float, Vec]:
        """How much of the move is free, and the normal of what ends it, or 0."""
        first, free, met = 1.0, 1.0, 0j
        for s in near(self.shape, (self.at, self.at + move), self.solids, 1):
            t = 0.0
            while t <= first:
                far, normal = gap(self.shape, self.at + move * t, s)
                closing = -dot(move, normal)
                if closing < 1e-9:
                    break
                if far < 1e-7:
                    if not s.one_way or (walkable(normal) and far > -SKIN):
                        first, free, met = t, max(0, t - SKIN / closing), normal
                    break
                t += far / closing
        return free, met

    def go(self, move: Vec) -> tuple[Vec, Vec]:
        """Moves up to the first hit, and returns the rest of the move and the normal."""
        t, normal = self.cast(move)
        self.at += move * t
        self.normals.append(normal)
        return move * (1 - t), normal

    def overlaps(self, at: Vec) -> bool:
        return any(gap(self.shape, at, s)[0] < -1e-9 for s in self.solids if not s.one_way)

    def push_out(self, deepest_first: bool = True, rounds: int = 8) -> None:
        solids = [s for s in near(self.shape, [self.at], self.solids, 12) if not s.one_way]
        for _ in range(rounds):
            if deepest_first:
                solids.sort(key=lambda s: gap(self.shape, self.at, s)[0])
            before = self.at
            for s in solids:
                far, normal = gap(self.shape, self.at, s)
                if far < -1e-9:
                    self.at -= normal * far
                    self.normals.append(normal)
            if self.at == before:
                break


Routine = Callable[[Body, Vec], None]


def slide(body: Body, move: Vec) -> None:
    """Casts and slides, and stands still on a slope that it can walk on."""
    rest = move
    for _ in range(5):
        rest, normal = body.go(rest)
        rest -= normal * dot(rest, normal)
        if not normal or dot(rest, move) <= 0 or (walkable(normal) and not move.real):
            break


def walk(body: Body, move: Vec, climbs: bool = True, snap: float = 0) -> None:
    """Keeps its speed on x along the ground, then falls, then snaps down."""
    rest = Vec(move.real, 0)
    for _ in range(4):
        rest, normal = body.go(rest)
        if not (climbs and walkable(normal)):
            break
        rest = Vec(rest.real, -rest.real * normal.real / normal.imag)
    body.normals.clear()
    rest, normal = body.go(move.imag * 1j)
    if normal and not walkable(normal) and move.imag > 0:
        body.go(rest - normal * dot(rest, normal))
    down = (snap or abs(move.real) * 1.05) * 1j
    if not normal and body.stood and move.imag > 0 and walkable(body.cast(down)[1]):
        body.go(down)


def pixels() -> Routine:
    """Steps a pixel at a time, with one up or down on a slope, and keeps the remainder."""
    left = 0j

    def routine(body: Body, move: Vec) -> None:
        nonlocal left
        left += move
        dx, dy = round(left.real), round(left.imag)
        left -= Vec(dx, dy)
        sx, sy = math.copysign(1, dx), math.copysign(1, dy) * 1j
        for _ in range(abs(dx)):
            hugs = move.imag > 0 and body.overlaps(body.at + 1j) and body.overlaps(body.at + sx + 2j)
            steps = [sx + 1j, sx, sx - 1j] if hugs else [sx, sx - 1j]
            body.at += next((step for step in steps if not body.overlaps(body.at + step)), 0)
        for _ in range(abs(dy)):
            if body.overlaps(body.at + sy):
                body.normals.append(-sy)
                break
            body.at += sy
        if move.imag > 0 and body.overlaps(body.at + 1j):
            body.normals.append(-1j)

    return routine


def push(body: Body, move: Vec, step: float = 2, deepest_first: bool = True, rounds: int = 8) -> None:
    """Moves in steps, and leaves each overlap along its normal."""
    count = max(1, math.ceil(abs(move) / step))
    for _ in range(count):
        body.at += move / count
        body.push_out(deepest_first, rounds)


def shortest_way(body: Body, move: Vec) -> None:
    push(body, move, math.inf, deepest_first=False, rounds=1)


def unswept(body: Body, move: Vec) -> None:
    push(body, move, math.inf if abs(move.real) > SPEED else 2)


def blink(body: Body, move: Vec) -> None:
    if abs(move.real) > SPEED and not body.overlaps(body.at + move):
        body.at += move
    else:
        slide(body, move)


def twice(body: Body, move: Vec) -> None:
    slide(body, move)
    if any(walkable(n) and abs(n.real) > 0.1 for n in body.normals):
        slide(body, move)


def play(
    shape: Shape,
    routine: Routine,
    seed: int,
    dash: bool = False,
    platforms: bool = True,
    whole: bool = False,
    gain: float = math.inf,  # of speed, in a frame
    collider: Shape | None = None,  # what the game tests in place of the shape that it draws and logs
    tested: list[Shape] = TILES,  # and likewise of the level
) -> Iterator[Line]:
    at, vx, vy, stood = 0j, 0.0, 0.0, False
    for frame, keys in player(seed):
        if spawn := respawn(frame, at):
            at, vx, vy, stood = Vec(round(spawn.real), round(spawn.imag)) if whole else spawn, 0, 0, False
        vx += max(-gain, min(gain, keys.x * SPEED - vx))
        vy = -JUMP if keys.jump and stood else min(vy + GRAVITY, MAX_FALL)
        move = Vec(keys.x * DASH if dash and keys.dash else vx, vy)
        extra = [LEDGE, lift(frame)] if platforms else []
        own = collider or shape
        solids = near(own, (at + own.at, at + own.at + move), tested + [s.moved() for s in extra], 70)
        body = Body(own, at + own.at, solids, stood, [])
        if platforms:  # the lift moves first, with its rider
            far, normal = gap(own, body.at, extra[1])
            if stood and far < 0.1 and walkable(normal):
                body.at += extra[1].move
            body.push_out()
            body.normals.clear()
        routine(body, move)
        yield line(shape, at, move, TILES + extra, body.at - own.at)
        at, stood = body.at - own.at, vy > 0 and any(map(walkable, body.normals))
        if stood or (vy < 0 and any(n.imag > 0.69 for n in body.normals)):
            vy = 0
        if any(n.real * vx < -0.95 * abs(vx) for n in body.normals):
            vx = 0


def main() -> None:
    for seed, (name, shape) in enumerate({"ball": BALL, "capsule": CAPSULE, "box": BOX}.items(), 1):
        save(f"slope-sound-slide-{name}", play(shape, slide, seed, dash=True), "Casts and slides, with a dash.")
        save(f"slope-sound-walk-{name}", play(shape, walk, seed + 3), "Keeps its speed on x, is lifted, and snaps down.")
    for seed, (name, shape) in enumerate({"box": box(0, 0, 21, 27), "ball": ball(0, 0, 11)}.items(), 7):
        save(f"slope-sound-pixels-{name}", play(shape, pixels(), seed, platforms=False, whole=True), "Walks on whole pixels.")
    save("slope-sound-creeping", play(BALL, push, 9, platforms=False), "A push out along the normal creeps down slopes.", ["creeping"])

    ramps = [s.boxed() if s in GROUND else s for s in TILES]
    bumps = [s.boxed() if s in BUMPS else s for s in TILES]
    save("slope-boxed-ramps", play(BOX, slide, 10, tested=ramps), "Each ramp tile is tested as its box.", ["bounding-box"])
    save("slope-boxed-ball", play(BALL, slide, 11, collider=BALL.boxed()), "The ball is tested as its box.", ["bounding-box"])
    save("slope-boxed-bumps", play(CAPSULE, walk, 12, tested=bumps), "Round bumps are tested as their boxes.", ["bounding-box"])
    save("slope-seams", play(BOX, shortest_way, 13, platforms=False), "A box leaves each tile by the shortest way, and catches.", ["hidden-face"])
    save("slope-seams-stuck", play(BOX, shortest_way, 14, platforms=False, gain=0.31), "It gains speed slowly too, so a seam holds it.", ["hidden-face"])
    save("slope-dash-push", play(BALL, unswept, 15, dash=True, platforms=False), "A dash is pushed out of where it ends.", ["no-sweep"])
    save("slope-dash-blink", play(BOX, blink, 16, dash=True), "A dash is taken whole if its end is free.", ["no-sweep"])

    # Bugs that have no named cause.
    save("slope-large-radius", play(BALL, slide, 17, collider=replace(BALL, r=BALL.r * 1.2)), "The radius is 20% too large.")
    save("slope-small-radius", play(BALL, slide, 18, collider=replace(BALL, r=BALL.r * 0.8)), "The radius is 20% too small.")
    save("slope-off-centre", play(CAPSULE, walk, 19, collider=replace(CAPSULE, at=4.3 + 0j)), "The collider is to one side of the sprite.")
    save("slope-unseen-wall", play(BALL, slide, 20, tested=[*TILES, box(591.7, 200, 9.3, 184)]), "A wall that is not drawn stands on a ramp.")
    save("slope-untested-wall", play(CAPSULE, slide, 21, tested=[s for s in TILES if s != WALLS[2]]), "The thin wall is never tested.")
    save("slope-twice", play(BALL, twice, 22), "On a slope the move is made twice.")
    save("slope-far-snap", play(BOX, lambda body, move: walk(body, move, snap=71.3), 23), "It snaps down from over two tiles up.")
    save("slope-no-climb", play(BOX, lambda body, move: walk(body, move, climbs=False), 24), "Any slope stops it like a wall.", halts=True)


if __name__ == "__main__":
    main()

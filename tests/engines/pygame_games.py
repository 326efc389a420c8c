"""Games on pygame's Rect and FRect. A step moves the player, and says whether it was stopped on y."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect

from common import DASH, FRAMES, GRAVITY, JUMP, MAX_FALL, SPEED, Box, Level, Line, Pair, line, player, save

LEVEL = Level()


@dataclass
class Floats:
    x: float
    y: float
    w: float
    h: float


Body = Rect | FRect
Step = Callable[..., bool]
LEDGES = [FRect(s.x, s.y, s.w, s.h) for s in LEVEL.ledges]


def move_x(r: Body, dx: float, tiles: list[Body]) -> bool:
    r.x += dx
    hit = False
    for tile in tiles:
        if r.colliderect(tile):
            hit = True
            if dx > 0:
                r.right = tile.left
            elif dx < 0:
                r.left = tile.right
    return hit


def move_y(r: Body, dy: float, tiles: list[Body]) -> bool:
    r.y += dy
    hit = False
    for tile in tiles:
        if r.colliderect(tile):
            hit = True
            if dy > 0:
                r.bottom = tile.top
            elif dy < 0:
                r.top = tile.bottom
    return hit


def by_axis(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    move_x(r, dx, tiles)
    return move_y(r, dy, tiles)


def y_first(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    hit = move_y(r, dy, tiles)
    move_x(r, dx, tiles)
    return hit


def with_remainder(whole: Callable[[float], int]) -> Step:
    rest = [0.0, 0.0]

    def step(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
        x, y = whole(rest[0] + dx), whole(rest[1] + dy)
        rest[:] = rest[0] + dx - x, rest[1] + dy - y
        return by_axis(r, x, y, tiles)

    return step


def with_ledges(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    move_x(r, dx, tiles)
    return move_y(r, dy, tiles + [s for s in LEDGES if r.bottom <= s.top])


def ledges_by_sign(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    move_x(r, dx, tiles)
    return move_y(r, dy, tiles + LEDGES if dy > 0 else tiles)


def both_axes(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    r.x += dx
    r.y += dy
    hit = False
    for tile in tiles:
        if r.colliderect(tile):
            if dx > 0:
                r.right = tile.left
            if dx < 0:
                r.left = tile.right
            if dy > 0:
                r.bottom, hit = tile.top, True
            if dy < 0:
                r.top, hit = tile.bottom, True
    return hit


def shortest_way(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    r.x += dx
    r.y += dy
    hit = False
    for tile in tiles:
        if r.colliderect(tile):
            x = min(tile.left - r.right, tile.right - r.left, key=abs)
            y = min(tile.top - r.bottom, tile.bottom - r.top, key=abs)
            if abs(x) < abs(y):
                r.x += x
            else:
                r.y += y
                hit = True
    return hit


def undo_whole(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    old = r.topleft
    r.move_ip(dx, dy)
    hit = r.collidelist(tiles) >= 0
    if hit:
        r.topleft = old
    return hit


def undo_axis(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    undo_whole(r, dx, 0, tiles)
    return undo_whole(r, 0, dy, tiles)


class Touching(FRect):
    def colliderect(self, t: FRect) -> bool:
        return self.left <= t.right and self.right >= t.left and self.top <= t.bottom and self.bottom >= t.top


class ShortEdge(FRect):
    def colliderect(self, t: FRect) -> bool:
        right, bottom = self.x + self.w - 1, self.y + self.h - 1
        return self.x < t.right and right > t.left and self.y < t.bottom and bottom > t.top


def times(pos: float, size: float, d: float, lo: float, length: float) -> Pair:
    """When a moving span enters and leaves a still one."""
    if d == 0:
        return (-math.inf, math.inf) if pos + size > lo and pos < lo + length else (math.inf, -math.inf)
    one, other = (lo - (pos + size)) / d, (lo + length - pos) / d
    return min(one, other), max(one, other)


def swept(r: Floats, dx: float, dy: float, tiles: list[Body], snap: bool = True, faces_first: bool = True) -> bool:
    stopped = False
    for _ in range(3):
        hits = []
        for tile in tiles:
            (x0, x1), (y0, y1) = times(r.x, r.w, dx, tile.x, tile.w), times(r.y, r.h, dy, tile.y, tile.h)
            if 0 <= max(x0, y0) < min(x1, y1, 1):
                hits.append((max(x0, y0), faces_first and x0 == y0, x0 >= y0, tile))
        if not hits:
            r.x, r.y = r.x + dx, r.y + dy
            break
        t, _, on_x, tile = min(hits, key=lambda hit: hit[:2])
        r.x, r.y = r.x + dx * t, r.y + dy * t
        if snap and on_x:
            r.x = tile.left - r.w if dx > 0 else tile.right
        elif snap:
            r.y = tile.top - r.h if dy > 0 else tile.bottom
        dx, dy = (0, dy * (1 - t)) if on_x else (dx * (1 - t), 0)
        stopped |= not on_x
    return stopped


def tutorial(r: Floats, dx: float, dy: float, tiles: list[Body]) -> bool:
    first, on_x = 1.0, False
    for tile in tiles:
        if abs(tile.centerx - r.x - r.w / 2) > 56 or abs(tile.centery - r.y - r.h / 2) > 56:
            continue
        x0, x1 = times(r.x, r.w, dx, tile.x, tile.w) if dx else (-math.inf, math.inf)
        y0, y1 = times(r.y, r.h, dy, tile.y, tile.h) if dy else (-math.inf, math.inf)
        if 0 <= max(x0, y0) <= min(x1, y1) and max(x0, y0) < first:
            first, on_x = max(x0, y0), x0 > y0
    r.x, r.y = r.x + dx * first, r.y + dy * first
    if on_x:
        r.y += dy * (1 - first)
    else:
        r.x += dx * (1 - first)
    return first < 1 and not on_x


def moves_twice() -> Step:
    rng = random.Random(5)

    def step(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
        if rng.random() < 0.02:  # a key event also calls the update
            by_axis(r, dx, dy, tiles)
        return by_axis(r, dx, dy, tiles)

    return step


def shove(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    if move_x(r, dx, tiles):
        r.x -= math.copysign(5, dx)
    return move_y(r, dy, tiles)


def small_tiles(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    return by_axis(r, dx, dy, [FRect(t.x, t.y, 28, 28) for t in tiles])


def stale_door(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    return by_axis(r, dx, dy, [*tiles, FRect(352, 416, 32, 64)])


def offset_box(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    hitbox = FRect(r.x + 4, r.y, r.w - 4, r.h)
    hit = by_axis(hitbox, dx, dy, tiles)
    r.topright = hitbox.topright
    return hit


def no_ceilings(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    move_x(r, dx, tiles)
    r.y += dy
    index = r.collidelist(tiles)
    if index >= 0:
        r.bottom = tiles[index].top
    return index >= 0


def wrong_size(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    if move_x(r, dx, tiles) and dx > 0:
        r.x += r.w - r.h
    return move_y(r, dy, tiles)


def wall_grip(r: Body, dx: float, dy: float, tiles: list[Body]) -> bool:
    return move_x(r, dx, tiles) or move_y(r, dy, tiles)


def ride(r: Body, movers: list[Box], tiles: list[Body]) -> list[Body]:
    """Moves the platforms, which carry or push the player."""
    rects = []
    for m in movers:
        dx, dy = m.move
        rect = FRect(m.x + dx, m.y + dy, m.w, m.h)
        if r.bottom == m.y and r.right > m.x and r.left < m.x + m.w:
            by_axis(r, dx, dy, tiles)
        elif r.colliderect(rect):
            shortest_way(r, 0, 0, [rect])
        rects.append(rect)
    return rects


def play(
    step: Step,
    kind: type = FRect,
    size: Pair = (21.5, 27.75),
    speed: float = SPEED,
    top_down: bool = False,
    dash: bool = False,
    ledges: bool = False,
    movers: bool = False,
    seed: int = 1,
    level: Level = LEVEL,
) -> Iterator[Line]:
    r = kind(0, 0, *size)
    tiles = [(Rect if kind is Rect else FRect)(s.x, s.y, s.w, s.h) for s in level.tiles]
    vy, grounded = 0.0, False
    for frame, keys in player(seed):
        if spawn := level.respawn(frame, r.x, r.y):
            (r.x, r.y), vy = spawn, 0
        vx = keys.x * (DASH if dash and keys.dash else speed)
        if grounded and keys.jump:
            vy = -JUMP
        vy = keys.y * speed if top_down else min(vy + GRAVITY, MAX_FALL)
        a = Box(r.x, r.y, r.w, r.h)
        platforms = level.movers(frame) if movers else []
        hit = step(r, vx, vy, tiles + ride(r, platforms, tiles))
        solids = level.tiles + platforms + (level.ledges if ledges else [])
        yield line(level, a, (vx, vy), solids, (r.x, r.y), vy=vy, grounded=int(grounded))
        grounded = hit and vy > 0
        if hit:
            vy = 0


def reflect(r: FRect, vx: float, vy: float, walls: list[Body]) -> Pair:
    x, y = r.x + vx, r.y + vy
    if move_x(r, vx, walls):
        r.x, vx = 2 * r.x - x, -vx
    if move_y(r, vy, walls):
        r.y, vy = 2 * r.y - y, -vy
    return vx, vy


def turn_round(r: FRect, vx: float, vy: float, walls: list[Body]) -> Pair:
    r.move_ip(vx, vy)
    for wall in walls:
        if r.colliderect(wall):
            both = r.clip(wall)
            vx, vy = (-vx, vy) if both.w < both.h else (vx, -vy)
    return vx, vy


def ball(step: Callable[..., Pair], paddles: bool = False) -> Iterator[Line]:
    r, v = FRect(0, 0, 13.5, 13.5), (4.3, 3.1)
    for frame in range(FRAMES):
        r.topleft = LEVEL.respawn(frame, r.x, r.y) or r.topleft
        a, move = Box(*r), v
        solids = LEVEL.blocks + (LEVEL.movers(frame) if paddles else [])
        v = step(r, *v, [FRect(s.x, s.y, s.w, s.h).move(s.move or (0, 0)) for s in solids])
        yield line(LEVEL, a, move, solids, r.topleft, response="bounce", vy=v[1])


def game(name: str, lines: Iterator[Line], about: str, *causes: str, **more: object) -> None:
    save(f"pygame-{name}", lines, about, causes, **more)


def log_mistakes() -> None:
    honest = list(play(by_axis))

    def wrong(name: str, about: str, change: Callable[[Line, float, float], Line]) -> None:
        lines = ({k: v for k, v in (f | change(f, *f["claimed"]["end"])).items() if v is not None} for f in honest)
        game(f"log-{name}", lines, about, same_game_as="pygame-sound-frect")

    wrong("centre", "end is the centre.", lambda f, x, y: {"claimed": {"end": (x + f["a"]["w"] / 2, y + f["a"]["h"] / 2)}})
    wrong("corner", "end is the bottom left corner.", lambda f, x, y: {"claimed": {"end": (x, y + f["a"]["h"])}})
    wrong("velocity", "move is in pixels a second.", lambda f, x, y: {"move": [60 * d for d in f["move"]]})
    wrong("a-after", "a is taken after the move.", lambda f, x, y: {"a": f["a"] | {"x": x, "y": y}})
    wrong("no-response", "response is left out.", lambda f, x, y: {"response": None})
    wrong("y-flipped", "move counts y upward, and positions downward.", lambda f, x, y: {"move": (f["move"][0], -f["move"][1])})


def main() -> None:
    pixels = partial(play, kind=Rect, size=(22, 28))
    floats = partial(play, kind=Floats)
    game("sound-frect", play(by_axis), "An FRect platformer that moves on x and then y.")
    game("sound-untidy", play(by_axis, size=(21.3, 27.7), seed=5), "An FRect whose size is rounded to f32.")
    game("sound-topdown", play(y_first, top_down=True, seed=2), "A top-down FRect game that moves on y and then x.")
    game("sound-remainder", pixels(with_remainder(round), seed=3), "A Rect that keeps a rounded remainder.")
    game("sound-remainder-cut", pixels(with_remainder(int), seed=4), "A Rect that keeps a cut remainder.")
    game("sound-platforms", play(with_ledges, ledges=True, movers=True), "One-way ledges, and platforms that carry and push.")
    game("sound-swept", floats(swept, dash=True, level=Level(left=-32)), "A swept mover that snaps flush, with a dash and a wall at x = 0.")
    game("sound-ball", ball(reflect), "A ball that is mirrored in each wall.")
    log_mistakes()

    game("rect-fractions", pixels(by_axis), "A Rect cuts each position: 4 pixels left, 3 right.", "dropped-fraction", drifts=True)
    game("rect-fractions-topdown", pixels(by_axis, top_down=True, speed=2.6), "A top-down Rect goes 3 pixels one way, 2 the other.", "dropped-fraction", drifts=True)

    game("both-axes", play(both_axes), "Moves on both axes, then resolves both by sign.", "both-axes")
    game("both-axes-topdown", pixels(both_axes, top_down=True, speed=3), "A top-down Rect that resolves both axes by sign.", "both-axes")
    game("both-axes-rect", pixels(both_axes, top_down=True), "Resolves both axes by sign, on a Rect that cuts fractions.", "both-axes", "dropped-fraction")
    game("shortest-way", play(shortest_way), "Leaves each tile by the shortest way.", "shortest-way")
    game("undo-whole", play(undo_whole, top_down=True), "Takes the whole move back on a hit.", "undo")
    game("undo-axis", play(undo_axis), "Takes one axis back on a hit.", "undo")
    game("touch-is-overlap", play(by_axis, Touching), "Its overlap test uses <= and >=.", "touch-is-overlap")
    game("short-edge", play(by_axis, ShortEdge, size=(7.5, 8.25)), "Its overlap test takes the far side as x + w - 1.", "short-edge")
    game("short-edge-pixels", play(with_remainder(round), ShortEdge, size=(16, 16)), "The x + w - 1 test, in whole pixels.", "short-edge")
    game("one-way-by-sign", play(ledges_by_sign, ledges=True), "Ledges are solid whenever the player falls.", "one-way-by-sign")
    game("no-separation", ball(turn_round, paddles=True), "A ball turns round where it is, among moving paddles.", "no-separation")
    game("no-snap", floats(partial(swept, snap=False), speed=4.3, seed=4, level=Level(left=-32)), "A swept mover stops at the time of the hit, and rounds into the wall at x = 0.", "no-snap")
    game("seam-tie", floats(partial(swept, faces_first=False), size=(22, 28), speed=3), "A swept mover in which the first tile wins a tie.", "seam-tie")
    game("tutorial", floats(tutorial, top_down=True), "The much-copied swept test, on the tiles nearby. The first tile wins a tie.", "tutorial", "seam-tie")
    game("no-sweep", play(by_axis, dash=True), "A dash is tested only where it ends.", "no-sweep")

    game("bug-moves-twice", play(moves_twice()), "One move in fifty is made twice.")
    game("bug-shove", play(shove), "A wall shoves the player 5 pixels back.")
    game("bug-tile-size", play(small_tiles), "Tiles are drawn and logged at 32 pixels, but collide at 28.")
    game("bug-stale-door", play(stale_door), "An opened door is no longer drawn or logged, but still blocks.")
    game("bug-offset-box", play(offset_box), "The hit box lacks the player's left 4 pixels.")
    game("bug-no-ceilings", play(no_ceilings), "Every hit on y is taken for a floor.")
    game("bug-wrong-size", play(wrong_size), "A wall on the right sets x from the height, not the width.")
    game("bug-wall-grip", play(wall_grip), "A hit on x skips the move on y, so the player hangs on walls.")


if __name__ == "__main__":
    main()

"""Plays a level with the convex mover, and holds each language to what `sweeplab check` cannot see.

Usage: convex_game.py SWEEPLAB FOLDER PROGRAM...

The Python mover plays. Each program is then given the same frames, and must give the same ends, contacts and log.
A frame is a line of numbers: dx, dy and a count of shapes, and for each its r, one_way, move, a count and its points.
"""

import io
import json
import math
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))
import convex_mover
from convex_mover import box, circle, is_ground, log_frame, move, polygon

FRAMES = 1100  # The least that a player plays. It has three times as many to get everywhere.
SIZE, GRAVITY = 12, 0.4
SKIN = 0.002 * SIZE
BODIES = {  # Each is placed by the middle of its foot.
    "circle": lambda x, y: circle(x, y - 6, 6),
    "box": lambda x, y: box(x - 6, y - 15.7, 12, 15.7),
    "capsule": lambda x, y: polygon([(x, y - 14), (x, y - 6)], 6),
}
frames = []  # Each that has been played: the shape, its move, the solids, its end and its contacts.


def placed(shape, dx, dy):
    return shape._replace(points=[(x + dx, y + dy) for x, y in shape.points])


def read_level():
    for name, parts in json.loads((HERE / "convex_level.json").read_text()).items():
        for part in parts:
            shape = box(*part["box"]) if "box" in part else polygon(part["points"], part.get("r", 0))
            shape = shape._replace(one_way=part.get("one_way"), move=part.get("move", (0, 0)))
            for index in range(part.get("count", 1)):
                yield name, placed(shape, *(index * step for step in part.get("step", [0, 0])))


LEVEL = list(read_level())


def level_at(time, a, reach):
    """The named solids near `a` on x. Lifts turn back every 80 frames."""
    x, lap = a.points[0][0], time % 160
    for name, b in LEVEL:
        if any(b.move):
            b = placed(b, *(speed * min(lap, 160 - lap) for speed in b.move))
            b = b._replace(move=[speed if lap < 80 else -speed for speed in b.move])
        if min(b.points)[0] - b.r - reach < x < max(b.points)[0] + b.r + reach:
            yield name, b


def offset(a, b):
    """The shortest vector from the outline of b's points to that of a's, by points and edges and not by shadows."""
    def from_edges(ones, others):
        for x, y in ones:
            for (px, py), (qx, qy) in zip(others, [*others[1:], others[0]]):
                ex, ey = qx - px, qy - py
                along = min(max(((x - px) * ex + (y - py) * ey) / (ex * ex + ey * ey or 1), 0), 1)
                yield x - px - along * ex, y - py - along * ey
    found = [*from_edges(a.points, b.points), *((-x, -y) for x, y in from_edges(b.points, a.points))]
    return min(found, key=lambda v: math.hypot(*v))


def step(a, dx, dy, solids):
    """Plays one frame, and checks its gaps and its contacts. Returns the moved shape and the contacts."""
    x, y, contacts = move(a, dx, dy, solids)
    frames.append((a, dx, dy, solids, (x, y), contacts))
    end = placed(a, x - a.points[0][0], y - a.points[0][1])
    normals, touched = {c.solid: c.normal for c in contacts}, []
    for index, b in enumerate(solids):
        if min(p[0] for p in b.points) - b.r > x + 14 or max(p[0] for p in b.points) + b.r < x - 14:
            continue
        vx, vy = offset(end, placed(b, *b.move))
        norm = math.hypot(vx, vy)
        distance = norm - a.r - b.r
        expect(b.one_way or distance > 0.49 * SKIN, "It should keep half a skin")
        if index in normals and distance > 0:
            expect(math.dist(normals[index], (vx / norm, vy / norm)) < 1e-6, "A normal is wrong")
        if distance < 2 * SKIN:
            touched.append((distance, index, dx * vx + dy * vy))
    expect(normals.keys() <= {index for _, index, _ in touched}, "A contact is not touched")
    touched = [entry for entry in touched if not solids[entry[1]].one_way]
    if touched and min(touched)[2] < 0:
        expect(min(touched)[1] in normals, "The nearest solid should be a contact")
    return end, contacts


def expect(is_so, what):
    if not is_so:
        print(f"{what}. The frame, and then its contacts:")
        log_frame(sys.stdout, *frames[-1][:5])
        sys.exit(str(frames[-1][5]))


def play(body, seed):
    """A random player, who goes from end to end and must touch each part of the level on its way."""
    rng = random.Random(seed)
    a, heading, speed, fall, on_ground = body(60, -1), 1, 0, 0, False
    unseen = {name for name, _ in LEVEL} - {"left wall", "rising lift"}  # These are out of its way.
    for time in range(3 * FRAMES):
        if time >= FRAMES and not unseen:
            break
        if time % 10 == 0:
            speed = heading * rng.choice([0, -1.5, 0.3, 2, 3, rng.uniform(1, 4)])
        fall = -rng.uniform(3, 7) if on_ground and rng.random() < 0.03 else fall + GRAVITY
        dx = heading * rng.choice([8, 20, 45, 90]) if rng.random() < 0.02 else speed
        names, solids = zip(*level_at(time, a, 24 + abs(dx) + abs(fall)))
        a, contacts = step(a, dx, fall, solids)
        on_ground = any(is_ground(c.normal) for c in contacts)
        if on_ground or (fall < 0 and any(c.normal[1] > 0.7 for c in contacts)):
            fall = 0
        unseen -= {names[c.solid] for c in contacts}
        heading = 1 if a.points[0][0] < 30 else -1 if a.points[0][0] > 775 else heading
    return unseen


def hold(a, dx, dy, count, start=0):
    """Makes one move again and again in the level. Returns the places and the last contacts."""
    path = []
    for time in range(start, start + count):
        a, contacts = step(a, dx, dy, [b for _, b in level_at(time, a, 24 + abs(dx))])
        path.append(a.points[0])
    return path, contacts


def test_walks(body):
    """Over seams and ramps it loses no speed on x, and on the flat no seam is taken for a wall."""
    for x, dx in (50, 3.7), (385, -2.9):
        a = body(x, 0)
        path, _ = hold(a, dx, 4, 88)
        expect(abs(path[-1][0] - a.points[0][0] - 88 * dx) < 1e-6, "It should keep its speed over the hills")
    a = body(240, 0)
    path, _ = hold(a, 120, GRAVITY, 1)
    expect(a.points[0][1] - path[0][1] < 32 + SIZE, "A dash should not fly far above the hill")
    for dx in 0.02, -0.02:
        hold(body(70 - 5 * dx, 0), dx, GRAVITY, 10)
        expect(all(c.normal[1] < -0.9999 for frame in frames[-10:] for c in frame[5]), "A seam should not be a contact")
        expect(all(frame[5] for frame in frames[-10:]), "It should stay on the ground")


def test_rests(body):
    """It does not creep on a slope, or jitter where it is pressed into a corner."""
    for x, y, dx in (130, -24, 0), (208, -26, 0), (270, -24, 0), (320, -22, 0), (406, -8, 0), (45, 0, -2), (775, 0, 4), (465, 0, 2):
        a = body(x, y)
        path, contacts = hold(a, dx, 3, 14)
        expect(len(set(path[-4:])) == 1 and any(is_ground(c.normal) for c in contacts), "It should be at rest")
        a = placed(a, path[-1][0] - a.points[0][0], path[-1][1] - a.points[0][1])
        for dy in GRAVITY, SKIN / 5:
            path, _ = hold(a, dx, dy, 6)
            expect(all(abs(x - a.points[0][0]) < 1e-9 for x, _ in path), "It should not creep")
    path, _ = hold(body(14, -60), 0, 4, 30)
    expect(path[-1][1] > -16, "It should slide down the steep slope")


def test_platforms(body):
    for x, y, carry in (620, -8, (0.75, 0)), (550, -60, (0.25, -0.5)):
        path, _ = hold(body(x, y), 0, GRAVITY, 100)
        expect(math.dist(path[-1], (path[0][0] + 59 * carry[0], path[0][1] + 59 * carry[1])) < 1e-6, "It should ride")
    path, _ = hold(body(648, 0), 0, GRAVITY, 20)
    expect(path[-1][0] > path[0][0] + 12, "It should be pushed")
    path, _ = hold(body(520, 0), 0, -4, 9)
    expect(abs(path[-1][1] - path[0][1] + 32) < 1e-6, "It should rise through the ledge")
    for x, y, rise in (520, -36, 6), (70.1, 0.5, -0.5):
        a = body(x, y)
        path, _ = hold(a, 0, 30, 1)
        expect(math.dist(path[0], (a.points[0][0], a.points[0][1] + rise)) < 2 * SKIN, "It should end on the surface")


def test_other_ways_up():
    """With y upward every frame is mirrored, and seen from above a ramp is a wall like any other."""
    def mirrored(b):
        one_way = b.one_way and (b.one_way[0], -b.one_way[1])
        return polygon([(x, -y) for x, y in b.points], b.r, one_way, (b.move[0], -b.move[1]))
    convex_mover.DOWN = -1
    for a, dx, dy, solids, end, _ in frames[::20]:
        x, y, _ = move(mirrored(a), dx, -dy, [mirrored(b) for b in solids])
        assert math.dist((x, -y), end) < 1e-6, (a, dx, dy)
    convex_mover.DOWN = 0
    x, y, _ = move(circle(0, -math.sqrt(2), 1), 0, 4, [polygon([(-9, -9), (9, 9), (-9, 9)])])
    assert math.dist((x, y), (2, 2 - math.sqrt(2))) < 0.01
    convex_mover.DOWN = 1


def as_numbers(a, dx, dy, solids, *_):
    numbers = [dx, dy, 1 + len(solids)]
    for b in a, *solids:
        numbers += [b.r, *(b.one_way or (0, 0)), *b.move, len(b.points), *(n for p in b.points for n in p)]
    return " ".join(map(repr, numbers)) + "\n"


def is_same(one, other):
    """Whether two JSON values differ by no more than rounding."""
    if one == other:
        return True
    if isinstance(one, dict):
        return one.keys() == other.keys() and all(is_same(one[key], other[key]) for key in one)
    if isinstance(one, list):
        return len(one) == len(other) and all(map(is_same, one, other))
    return isinstance(one, float) and abs(one - other) < 1e-9


def compare(index, program):
    log = folder / f"convex{index}.jsonl"
    answers = subprocess.check_output([*program.split(), log], input=questions, text=True).splitlines()
    for frame, wanted, answer, line in zip(frames, logged, answers, log.read_text().splitlines(), strict=True):
        if not is_same([[c.solid, *c.normal] for c in frame[5]], json.loads(answer)) or not is_same(wanted, json.loads(line)):
            sys.exit(f"{program} gave {answer} in\n{line}\nbut Python gave {frame[5]} and ended at {frame[4]}")


sweeplab, folder, programs = sys.argv[1], Path(sys.argv[2]), sys.argv[3:]
for seed, (name, body) in enumerate(BODIES.items()):
    unseen = play(body, seed)
    expect(not unseen, f"The {name} never touched {unseen}")
    for test in test_walks, test_rests, test_platforms:
        test(body)
test_other_ways_up()
log = io.StringIO()
for frame in frames:
    log_frame(log, *frame[:5])
lines = log.getvalue().splitlines(keepends=True)
logged = [json.loads(line) for line in lines]
(folder / "convex.jsonl").write_text(log.getvalue())
questions = "".join(as_numbers(*frame) for frame in frames)
with ThreadPoolExecutor() as pool:
    check = pool.submit(subprocess.call, [sweeplab, "check", folder / "convex.jsonl"])
    list(pool.map(compare, range(len(programs)), programs))
print(f"All {len(frames)} frames have the right contacts, and are the same in each language.")
sys.exit(check.result())

"""Finds the frames that look wrong in each log named on standard input, and updates logs/truth.json.

Exits with 1 if a game named sound shows a fault, or another shows none.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace

import slope_truth
from common import HERE, Box, Line, Pair
from compare import stretches

EPS = 1e-6
# A sound game may halt at a real slope. That is a fault only once A has been stuck for so long.
STUCK_FRAMES = 30


def span(b: Box, axis: int) -> Pair:
    return (b.y, b.y + b.h) if axis else (b.x, b.x + b.w)


def overlap(a: Box, b: Box, axis: int) -> float:
    """The shortest push on one axis that parts two boxes."""
    (a0, a1), (b0, b1) = span(a, axis), span(b, axis)
    return min(a1 - b0, b1 - a0)


def depth(a: Box, solids: list[Box]) -> float:
    return max([0, *(min(overlap(a, s, 0), overlap(a, s, 1)) for s in solids if not s.one_way)])


def moved(b: Box) -> Box:
    return replace(b, x=b.x + b.move[0], y=b.y + b.move[1]) if b.move else b


def hull(a: Box, b: Box) -> Box:
    return Box(min(a.x, b.x), min(a.y, b.y), a.w + abs(a.x - b.x), a.h + abs(a.y - b.y))


def through(a: Box, end: Box, solids: list[Box], tol: float) -> bool:
    """Whether A fell through a ledge, or the straight way and both L-shaped ways cross a solid."""
    for s in solids:
        if s.one_way and min(overlap(a, s, 0), overlap(end, s, 0)) > tol:
            sunk = [b.y + b.h - s.y if s.one_way[1] < 0 else s.y + s.h - b.y for b in (a, end)]
            if sunk[0] <= EPS and sunk[1] > tol:
                return True
    clear = [s for s in solids if not s.move and max(depth(a, [s]), depth(end, [s])) <= tol]
    for corner in (replace(a, x=end.x), replace(a, y=end.y)):
        if max(depth(hull(a, corner), clear), depth(hull(corner, end), clear)) <= tol:
            return False
    way = (replace(a, x=a.x + (end.x - a.x) * i / 64, y=a.y + (end.y - a.y) * i / 64) for i in range(64))
    return any(depth(b, clear) > tol for b in way)


def gaps(b: Box, across: Pair, axis: int, sign: int, solids: list[Box]) -> Iterator[float]:
    """The distance from b to each bare face that looks at it, within the span across."""
    for s in solids:
        if s.one_way and s.one_way[axis] != -sign:
            continue
        lo, hi = max(across[0], span(s, 1 - axis)[0] + EPS), min(across[1], span(s, 1 - axis)[1] - EPS)
        face = span(s, axis)[sign < 0]
        out = face - sign * EPS
        covers = [span(o, 1 - axis) for o in solids if not o.one_way and span(o, axis)[0] < out < span(o, axis)[1]]
        if lo <= hi and any(all(not c0 <= p <= c1 for c0, c1 in covers) for p in (lo, (lo + hi) / 2, hi)):
            yield sign * (face - span(b, axis)[sign > 0])


def faults(lines: list[Line]) -> Iterator[tuple[int, str]]:
    stalled = [0.0, 0.0]
    # A game in whole pixels may be one pixel off the move.
    pixel = all(n == int(n) for line in lines for n in line["claimed"]["end"])
    for frame, line in enumerate(lines):
        if line.get("intended"):
            continue
        a = Box(**line["a"])
        end = Box(*line["claimed"]["end"], a.w, a.h)
        before = [Box(**s) for s in line["obstacles"]]
        after = [moved(s) for s in before]
        tol = 0.05 * min(a.w, a.h)
        # Nobody sees a gap of under a pixel, or of 2 cm in a world that is measured in metres.
        unseen = max(tol, 1 - EPS if min(a.w, a.h) >= 8 else 0.02)
        if depth(end, after) > tol:
            yield frame, "inside"
        if through(a, end, after, tol):
            yield frame, "through"
        reach = hull(hull(a, end), replace(a, x=a.x + line["move"][0], y=a.y + line["move"][1]))
        touched = [s.move for s in before if s.move and min(overlap(reach, s, i) for i in (0, 1)) > -2 * tol]
        for axis in (0, 1):
            asked, got = line["move"][axis], span(end, axis)[0] - span(a, axis)[0]
            sign = 1 if asked > 0 else -1
            slack = max(unseen, tol + pixel) + depth(a, before) + sum(abs(move[axis]) for move in touched)
            lo, hi = span(hull(a, end), 1 - axis)
            across = (lo - unseen, hi + unseen)
            if line["response"] == "bounce":
                met = any(-slack <= g <= abs(asked) + slack for g in gaps(a, across, axis, sign, after))
                if abs(got) > abs(asked) + slack:
                    yield frame, "thrown"
                elif abs(got - asked) > slack and not met:
                    yield frame, "held"
                continue
            met = any(-max(tol, depth(end, after)) - EPS <= g <= unseen for g in gaps(end, across, axis, sign, after))
            # Small moves that come to nothing add up to a hover.
            stalled[axis] = stalled[axis] + abs(asked) if abs(got) < abs(asked) / 20 and not met else 0
            if not -slack <= sign * got <= abs(asked) + slack:
                yield frame, "thrown"
            elif not met and (abs(asked) - sign * got > slack or stalled[axis] > 3 * tol):
                yield frame, "held"


def main() -> int:
    path = HERE / "logs" / "truth.json"
    wrong = False
    for text in sys.stdin:
        game = json.loads(text)
        name = game.pop("name")
        honest = game.get("same_game_as", name)
        lines = [json.loads(each) for each in (HERE / "logs" / f"{honest}.jsonl").read_text().splitlines()]
        seen: dict[str, list[int]] = {}
        convex = lines[0]["lab"] == "convex"
        for frame, kind in dict.fromkeys(slope_truth.faults(lines, "friction" in game) if convex else faults(lines)):
            seen.setdefault(kind, []).append(frame)
        frames = sorted({frame for each in seen.values() for frame in each})
        if game.get("halts"):
            frames = [frame for run in stretches(frames) if len(run) >= STUCK_FRAMES for frame in run]
        if convex:
            game |= {"first": frames[0] if frames else None, "notes": ["creeping"] if slope_truth.creeps(lines) else []}
        sound = "-sound" in honest
        odd = sound == bool(frames) and not game.get("drifts")
        wrong |= odd
        truth = json.loads(path.read_text()) if path.exists() else {}
        truth[name] = {"sound": sound, "visible_frames": frames, "log_mistake": honest != name, "seen": seen} | game
        path.write_text("{\n" + ",\n".join(f'"{k}": {json.dumps(v)}' for k, v in sorted(truth.items())) + "\n}\n")
        print(name, {kind: len(each) for kind, each in seen.items()}, f"UNEXPECTED {frames[:8]}" if odd else "")
    return int(wrong)


if __name__ == "__main__":
    sys.exit(main())

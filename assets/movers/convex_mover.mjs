// The mover for slopes and balls. A shape is convex points and a radius, and its first point is its anchor.
//
//   const solids = [polygon([[0, 64], [32, 48], [32, 64]]), box(0, 32, 48, 4, { oneWay: [0, -1], move: [1.5, 0] })];
//   const { x, y, contacts } = move(circle(player.x, player.y, 6), dx, dy, solids);
//   const onGround = contacts.some((contact) => isGround(contact.normal));
//
// Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
// The shape that moves keeps a skin around it, so make it about 1% smaller than a gap that it must fit.
// A capsule is polygon([top, bottom], r). At the end of this file, logLine returns a frame for `sweeplab check`.

export const DOWN = 1; // 1 if y grows downward, -1 if it grows upward, and 0 for a game seen from above.
const GROUND = 0.69; // The cosine of the steepest slope that can be stood on: about 46 degrees.
const SKIN = 0.002; // The gap that is kept, as a share of the shape's smaller side.
const SHALLOW = 0.05; // The deepest overlap that is pushed out, as such a share.
const TINY = 1e-7; // A length that counts as none, as such a share.

/** @typedef {number[]} Vector */
/**
 * @typedef {object} Options
 * @property {Vector} [oneWay] For a solid, the direction that its only solid side faces.
 * @property {Vector} [move] For a solid, its own move in this frame.
 */
/** @typedef {{ points: Vector[], r: number, oneWay?: Vector, move: Vector }} Shape Either winding will do. */
/**
 * @typedef {object} Contact
 * @property {number} solid An index into the solids.
 * @property {Vector} normal It points out of the solid.
 * @property {number} distance
 */

/** @type {(points: Vector[], r?: number, options?: Options) => Shape} */
export function polygon(points, r = 0, { oneWay, move = [0, 0] } = {}) {
  return { points, r, oneWay, move };
}

/** @type {(x: number, y: number, r: number, options?: Options) => Shape} */
export function circle(x, y, r, options) {
  return polygon([[x, y]], r, options);
}

/** @type {(x: number, y: number, w: number, h: number, options?: Options) => Shape} */
export function box(x, y, w, h, options) {
  return polygon([[x, y], [x + w, y], [x + w, y + h], [x, y + h]], 0, options);
}

/**
 * Moves shape `a` by (dx, dy) for one frame, and returns its new anchor and its contacts.
 * @type {(a: Shape, dx: number, dy: number, solids: Shape[]) => { x: number, y: number, contacts: Contact[] }}
 */
export function move(a, dx, dy, solids) {
  const [left, top, right, bottom] = bounds(a), size = Math.min(right - left, bottom - top);
  const reach = size + 2 * length([dx, dy]) + 3 * solids.reduce((most, b) => Math.max(most, length(b.move)), 0);
  const near = [...solids.keys()].filter((index) => isNear(solids[index], left, top, right, bottom, reach));
  const atStart = near.map((index) => solids[index]), atEnd = atStart.map((b) => shifted(b, b.move));
  a = ride(pushOut(a, atStart, size), atStart, size);
  const steps = Math.min(Math.ceil(length([dx, dy]) / size), 16); // A long move goes in steps, or a ramp would fling it.
  for (let step = 0; step < steps; step++) a = slide(a, [dx / steps, dy / steps], atEnd, size);
  const contacts = findContacts(a, atEnd, size).filter((c) => dot([dx, dy], c.normal) <= TINY * size);
  return { x: a.points[0][0], y: a.points[0][1], contacts: contacts.map((c) => ({ ...c, solid: near[c.solid] })) };
}

/**
 * Frees the shape from shallow overlaps, the deepest first. If there is no room, it stays.
 * @type {(a: Shape, solids: Shape[], size: number) => Shape}
 */
function pushOut(a, solids, size) {
  let pushed = a;
  for (let pass = 0; pass < 8; pass++) {
    const deepest = least(findContacts(pushed, solids, size), (c) => c.distance);
    if (!deepest || deepest.distance >= SKIN * size / 2) return pushed;
    pushed = shifted(pushed, deepest.normal, SKIN * size - deepest.distance);
  }
  return a;
}

/**
 * The ground that ends highest carries the shape, and any solid that moves may push it.
 * @type {(a: Shape, solids: Shape[], size: number) => Shape}
 */
function ride(a, solids, size) {
  const carries = findContacts(a, solids, size).filter((c) => isGround(c.normal)).map((c) => solids[c.solid].move);
  let shift = least(carries, (carry) => carry[1] * DOWN) ?? [0, 0];
  for (const b of solids) {
    const relative = add(shift, b.move, -1), hit = b.move.some(Boolean) && sweep(a, relative, b, size);
    if (hit) shift = add(shift, hit.normal, -dot(relative, hit.normal) * (1 - hit.stop));
  }
  return slide(a, shift, solids.filter((b) => !b.move.some(Boolean)), size);
}

/**
 * Sweeps the shape by `motion`, and turns it along what it hits. In a wedge, the turns run out and it stays.
 * @type {(a: Shape, motion: Vector, solids: Shape[], size: number) => Shape}
 */
function slide(a, motion, solids, size) {
  let rest = motion;
  for (let pass = 0; pass < 8; pass++) {
    const first = least(solids.flatMap((b) => sweep(a, rest, b, size) ?? []), (hit) => hit.time);
    if (!first) return shifted(a, rest);
    a = shifted(a, rest, first.stop);
    motion = add(motion, motion, -first.stop);
    rest = turn(motion, first.normal);
  }
  return a;
}

/**
 * On ground a move keeps its speed on x. On anything else it slides, but only a jump slides upward.
 * @type {(motion: Vector, normal: Vector) => Vector}
 */
function turn(motion, normal) {
  if (isGround(normal)) return [motion[0], -motion[0] * normal[0] / normal[1]];
  const along = add(motion, normal, -dot(motion, normal));
  return along[1] * DOWN < 0 && motion[1] * DOWN >= 0 ? [0, 0] : along;
}

/**
 * If the move comes within half a skin of `b`: when, the earlier time to stop a whole skin off, and the normal.
 * @type {(a: Shape, rest: Vector, b: Shape, size: number) => { time: number, stop: number, normal: Vector } | null}
 */
function sweep(a, rest, b, size) {
  const skin = SKIN * size;
  for (let step = 1, time = 0; ; step++) { // No step goes too far, because the shapes are convex.
    const { distance, normal } = gap(shifted(a, rest, time), b), closing = -dot(rest, normal);
    if (closing <= TINY * size || distance - closing * (1 - time) >= skin / 2) return null;
    if (distance <= skin / 2 + TINY * size || step === 32) {
      const stop = Math.max(time - (skin - distance) / closing, 0);
      return blocks(b, distance, normal, size) ? { time, stop, normal } : null;
    }
    time += (distance - skin / 2) / closing;
  }
}

/**
 * What is within two skins of the shape, except a corner at a seam, which lies in the face of a nearer solid.
 * @type {(a: Shape, solids: Shape[], size: number) => Contact[]}
 */
function findContacts(a, solids, size) {
  const found = solids.map((b, solid) => ({ solid, ...gap(a, b) }))
    .filter((c) => c.distance < 2 * SKIN * size && blocks(solids[c.solid], c.distance, c.normal, size));
  return found.filter((c) => !found.some((face) => face.distance < c.distance - TINY * size
    && Math.abs((c.distance + a.r) * dot(c.normal, face.normal) - (face.distance + a.r)) < TINY * size));
}

/**
 * The distance from `b` to `a`, which is negative in an overlap, and its direction: the widest gap of shadows.
 * @type {(a: Shape, b: Shape) => { distance: number, normal: Vector }}
 */
function gap(a, b) {
  const offsets = a.points.flatMap((p) => b.points.map((q) => add(p, q, -1)));
  const axes = [least(offsets, length) ?? [0, 0], [0, 1]]; // The second is for two circles with one centre.
  for (const points of [a.points, b.points]) {
    for (const [index, p] of points.entries()) {
      const q = points[(index + 1) % points.length];
      axes.push([p[1] - q[1], q[0] - p[0]]);
    }
  }
  let widest = -Infinity, normal = axes[1];
  for (const axis of axes) {
    const norm = length(axis), shadow = offsets.map((offset) => dot(offset, axis));
    if (norm === 0) continue;
    for (const [width, side] of [[Math.min(...shadow) / norm, 1], [-Math.max(...shadow) / norm, -1]]) {
      if (width > widest) [widest, normal] = [width, [side * axis[0] / norm, side * axis[1] / norm]];
    }
  }
  return { distance: widest - a.r - b.r, normal };
}

/**
 * A solid does not block what is deep in it. A one-way solid blocks only what is outside its solid side.
 * @type {(b: Shape, distance: number, normal: Vector, size: number) => boolean}
 */
function blocks(b, distance, normal, size) {
  return b.oneWay ? distance > -SKIN * size && dot(normal, b.oneWay) > 0.001 : distance > -SHALLOW * size;
}

/** @type {(normal: Vector) => boolean} */
export function isGround(normal) {
  return -normal[1] * DOWN >= GROUND;
}

/** @type {(b: Shape, left: number, top: number, right: number, bottom: number, reach: number) => boolean} */
function isNear(b, left, top, right, bottom, reach) {
  const [bLeft, bTop, bRight, bBottom] = bounds(b);
  return Math.max(bLeft - right, left - bRight, bTop - bottom, top - bBottom) < reach;
}

/** @type {(a: Shape) => number[]} */
function bounds({ points, r }) {
  const xs = points.map((p) => p[0]), ys = points.map((p) => p[1]);
  return [Math.min(...xs) - r, Math.min(...ys) - r, Math.max(...xs) + r, Math.max(...ys) + r];
}

/** @type {(a: Shape, by: Vector, scale?: number) => Shape} */
function shifted(a, by, scale = 1) {
  return { ...a, points: a.points.map((p) => add(p, by, scale)) };
}

/** @type {(p: Vector, q: Vector, scale: number) => Vector} */
const add = (p, q, scale) => [p[0] + q[0] * scale, p[1] + q[1] * scale];
/** @type {(p: Vector, q: Vector) => number} */
const dot = (p, q) => p[0] * q[0] + p[1] * q[1];
/** @type {(p: Vector) => number} */
const length = (p) => Math.sqrt(dot(p, p));
/** @type {<T>(items: T[], key: (item: T) => number) => T | undefined} */
const least = (items, key) => items.reduce((best, item) => (key(item) < key(best) ? item : best), items[0]);

/**
 * One frame for `sweeplab check`, as a line of a log. `a` and the solids are where they were as it began.
 * @type {(a: Shape, dx: number, dy: number, solids: Shape[], end: Vector) => string}
 */
export function logLine(a, dx, dy, solids, end) {
  return JSON.stringify({
    lab: "convex", y_down: DOWN >= 0, response: "slide",
    a: logShape(a), move: [dx, dy], obstacles: solids.map(logShape), claimed: { end },
  });
}

/** @type {(b: Shape) => object} */
function logShape({ points, r, oneWay, move }) {
  return { points, r, one_way: oneWay ?? undefined, move: move.some(Boolean) ? move : undefined };
}

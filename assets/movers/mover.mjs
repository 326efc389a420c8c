// The robust mover. A box is [x, y, w, h], placed by its lowest corner.
//
//   const solids = [[0, 64, 96, 16], [0, 32, 48, 4, { oneWay: [0, -1], move: [1.5, 0] }]];
//   const { x, y, contacts } = move([player.x, player.y, 12, 16], dx, dy, solids);
//   const onGround = contacts.some((contact) => contact.normal[1] === -DOWN);
//
// Give each solid where it is as the frame begins, and add its move to it yourself afterwards.

export const DOWN = 1; // 1 if y grows downward, and -1 if it grows upward.
const SHALLOW = 0.05; // The deepest overlap that is pushed out, as a share of the box's smaller side.
const FACES = [[1, -1], [1, 1], [0, -1], [0, 1]]; // A face is an axis, and the sign of its outward normal.

/** @typedef {any[]} Box Its first four items are x, y, w and h. A solid may have Options as a fifth. */
/**
 * @typedef {object} Options
 * @property {number[]} [oneWay] The outward normal of its only solid face.
 * @property {number[]} [move] Its own move in this frame.
 */
/**
 * @typedef {object} Contact
 * @property {number} solid An index into the solids.
 * @property {number[]} normal It points out of the solid.
 */

/**
 * Moves box `a` by (dx, dy) for one frame, and returns its new corner and its contacts.
 * @type {(a: Box, dx: number, dy: number, solids: Box[]) => { x: number, y: number, contacts: Contact[] }}
 */
export function move(a, dx, dy, solids) {
  const atEnd = solids.map((b) => [b[0] + moveOf(b)[0], b[1] + moveOf(b)[1], b[2], b[3], b[4]]);
  const box = pushOut(a, solids.filter((b) => !b[4]?.oneWay));
  ride(box, solids, atEnd);
  slide(box, [dx, dy], atEnd);
  return { x: box[0], y: box[1], contacts: findContacts(box, [dx, dy], atEnd) };
}

/**
 * The nearest free place within a shallow shift. With none, the box stays, and what it is in does not block it.
 * @type {(a: Box, solids: Box[]) => Box}
 */
function pushOut(a, solids) {
  const slack = slackFor(a), shallow = SHALLOW * Math.min(a[2], a[3]) + slack;
  const stops = [[a[0]], [a[1]]];
  for (const b of solids) {
    for (const [axis, side] of FACES) {
      if (overlaps(a, b, slack) && -gap(a, b, axis, side) < shallow) stops[axis].push(flush(a, b, axis, side));
    }
  }
  const places = stops[0].flatMap((x) => stops[1].map((y) => [x, y, a[2], a[3]]));
  const free = places.filter((place) => !solids.some((b) => overlaps(place, b, slack)));
  free.sort((p, q) => Math.hypot(p[0] - a[0], p[1] - a[1]) - Math.hypot(q[0] - a[0], q[1] - a[1]));
  return free[0] ?? places[0];
}

/**
 * Moves the solids on x and then on y. The floor that ends highest carries the box, and any may push or stop it.
 * @type {(a: Box, atStart: Box[], atEnd: Box[]) => void}
 */
function ride(a, atStart, atEnd) {
  const slack = slackFor(a);
  let goal = [a[0], a[1]], leastDrop = Infinity;
  for (const [index, b] of atStart.entries()) {
    if (moveOf(b)[1] * DOWN < leastDrop && touches(a, b, 1, -DOWN, slack)) {
      [goal, leastDrop] = [[a[0] + moveOf(b)[0], flush(a, atEnd[index], 1, -DOWN)], moveOf(b)[1] * DOWN];
    }
  }
  for (const axis of [0, 1]) {
    let low = -Infinity, high = Infinity; // The room that the solids leave for the box's corner.
    for (const [index, b] of atStart.entries()) {
      const end = atEnd[index], inLine = overlapsOn(a, axis === 0 ? b : end, 1 - axis, slack);
      if (inLine && isOutside(a, b, axis, 1, slack)) low = Math.max(low, flush(a, end, axis, 1));
      else if (inLine && isOutside(a, b, axis, -1, slack)) high = Math.min(high, flush(a, end, axis, -1));
    }
    // In a crush the box stops at the solid in its way, and the pusher overlaps it and no longer blocks it.
    a[axis] = low <= high ? Math.min(Math.max(goal[axis], low), high) : Math.min(Math.max(a[axis], high), low);
  }
}

/**
 * Sweeps the box by `rest`, and slides it along what it hits.
 * @type {(a: Box, rest: number[], solids: Box[]) => void}
 */
function slide(a, rest, solids) {
  const slack = slackFor(a);
  for (let pass = 0; pass < 2; pass++) { // Each hit blocks one axis.
    const hits = solids.flatMap((b) => sweep(a, rest, b, slack) ?? []);
    if (hits.length === 0) break;
    const { time, axis, stop } = hits.reduce((first, hit) => (hit.turn < first.turn ? hit : first));
    [a[axis], rest[axis]] = [stop, 0];
    a[1 - axis] += rest[1 - axis] * time;
    rest[1 - axis] *= 1 - time;
  }
  a[0] += rest[0];
  a[1] += rest[1];
}

/**
 * If the move hits `b`: its turn among the hits, the time, the axis, and where the corner stops on it.
 * @type {(a: Box, rest: number[], b: Box, slack: number) => { turn: number, time: number, axis: number, stop: number } | null}
 */
function sweep(a, rest, b, slack) {
  const enter = [-Infinity, -Infinity], firm = [-Infinity, -Infinity];
  let leave = Infinity;
  for (const axis of [0, 1]) {
    const side = rest[axis] > 0 ? -1 : 1, speed = Math.abs(rest[axis]);
    if (speed > 0) { // When the box gets deeper than the slack, then than twice that, and when it comes out.
      enter[axis] = (gap(a, b, axis, side) + slack) / speed;
      firm[axis] = (gap(a, b, axis, side) + 2 * slack) / speed;
      leave = Math.min(leave, (-gap(a, b, axis, -side) - slack) / speed);
    } else if (!overlapsOn(a, b, axis, slack)) {
      return null;
    }
  }
  const axis = enter[0] > enter[1] ? 0 : 1;
  const side = rest[axis] > 0 ? -1 : 1, speed = Math.abs(rest[axis]);
  const distance = Math.max(gap(a, b, axis, side), 0);
  if (distance >= speed || enter[axis] >= leave || !isOutside(a, b, axis, side, slack)) return null;
  // A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first.
  return { turn: Math.max(enter[axis], firm[1 - axis]), time: distance / speed, axis, stop: flush(a, b, axis, side) };
}

/**
 * The faces that the box touches, except those that its motion leads away from.
 * @type {(a: Box, motion: number[], solids: Box[]) => Contact[]}
 */
function findContacts(a, motion, solids) {
  const slack = slackFor(a);
  const contacts = [];
  for (const [index, b] of solids.entries()) {
    const face = FACES.find(([axis, side]) => motion[axis] * side <= 0 && touches(a, b, axis, side, slack));
    if (face) contacts.push({ solid: index, normal: face[0] === 0 ? [face[1], 0] : [0, face[1]] });
  }
  return contacts;
}

/**
 * An overlap of up to 3 steps of an f32 is only a touch.
 * @type {(a: Box) => number}
 */
function slackFor(a) {
  const largest = Math.max(...[a[0], a[1], a[0] + a[2], a[1] + a[3], 1].map(Math.abs));
  return 3 * 2 ** (Math.floor(Math.log2(largest)) - 23);
}

/**
 * How far the box is outside a face of `b`. It is negative behind that face.
 * @type {(a: Box, b: Box, axis: number, side: number) => number}
 */
function gap(a, b, axis, side) {
  return side < 0 ? b[axis] - (a[axis] + a[axis + 2]) : a[axis] - (b[axis] + b[axis + 2]);
}

/**
 * Where the box's corner is on this axis when it lies against a face of `b`.
 * @type {(a: Box, b: Box, axis: number, side: number) => number}
 */
function flush(a, b, axis, side) {
  return side < 0 ? b[axis] - a[axis + 2] : b[axis] + b[axis + 2];
}

/** @type {(a: Box, b: Box, axis: number, slack: number) => boolean} */
function overlapsOn(a, b, axis, slack) {
  return gap(a, b, axis, -1) < -slack && gap(a, b, axis, 1) < -slack;
}

/** @type {(a: Box, b: Box, slack: number) => boolean} */
function overlaps(a, b, slack) {
  return overlapsOn(a, b, 0, slack) && overlapsOn(a, b, 1, slack);
}

/**
 * Whether this face is solid, and the box is not firmly past it.
 * @type {(a: Box, b: Box, axis: number, side: number, slack: number) => boolean}
 */
function isOutside(a, b, axis, side, slack) {
  const oneWay = b[4]?.oneWay;
  return (!oneWay || oneWay[axis] === side) && gap(a, b, axis, side) >= -2 * slack;
}

/** @type {(a: Box, b: Box, axis: number, side: number, slack: number) => boolean} */
function touches(a, b, axis, side, slack) {
  return gap(a, b, axis, side) <= slack && isOutside(a, b, axis, side, slack) && overlapsOn(a, b, 1 - axis, slack);
}

/** @type {(b: Box) => number[]} */
function moveOf(b) {
  return b[4]?.move ?? [0, 0];
}

/**
 * One frame for `sweeplab check`, as a line of a log. `a` and the solids are where they were as it began.
 * @type {(a: Box, dx: number, dy: number, solids: Box[], end: number[]) => string}
 */
export function logLine(a, dx, dy, solids, end) {
  return JSON.stringify({
    lab: "boxes", y_down: DOWN > 0, response: "slide",
    a: logBox(a), move: [dx, dy], obstacles: solids.map(logBox), claimed: { end },
  });
}

/** @type {(b: Box) => object} */
function logBox([x, y, w, h, options]) {
  return { x, y, w, h, one_way: options?.oneWay ?? undefined, move: options?.move ?? undefined };
}

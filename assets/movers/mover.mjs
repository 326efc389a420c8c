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
  const atEnd = solids.map((b) => moved(b, moveOf(b)));
  a = pushOut(a, solids);
  a = ride(a, solids);
  a = slide(a, dx, dy, atEnd);
  return { x: a[0], y: a[1], contacts: findContacts(a, dx, dy, atEnd) };
}

/**
 * Puts the box flush with each solid that it is a little inside. A deeper one will not block it.
 * @type {(start: Box, solids: Box[]) => Box}
 */
function pushOut(start, solids) {
  const slack = slackFor(start);
  const shallow = SHALLOW * Math.min(start[2], start[3]) + slack;
  let a = start;
  for (const b of solids) {
    if (oneWayOf(b) || !overlaps(a, b, slack)) continue;
    let best = a, least = shallow;
    for (const [axis, side] of FACES) {
      const depth = -gap(a, b, axis, side);
      const out = placed(a, axis, flush(a, b, axis, side));
      if (depth < least && !isHidden(out, b, axis, side, solids, shallow)) [best, least] = [out, depth];
    }
    a = best;
  }
  // With no room to come out, it stays where it was.
  for (const b of solids) {
    if (overlaps(a, b, slack) && FACES.some(([axis, side]) => isOutside(start, b, axis, side, slack))) return start;
  }
  return a;
}

/**
 * Whether a neighbour within `crack` of this face covers the part that the box is flush with.
 * @type {(a: Box, b: Box, axis: number, side: number, solids: Box[], crack: number) => boolean}
 */
function isHidden(a, b, axis, side, solids, crack) {
  const slack = slackFor(a), across = 1 - axis;
  const low = Math.max(a[across], b[across]);
  const high = Math.min(a[across] + a[across + 2], b[across] + b[across + 2]);
  return solids.some((other) => {
    const covers = other[across] <= low + slack && other[across] + other[across + 2] >= high - slack;
    return covers && !oneWayOf(other) && overlaps(a, other, slack) && gap(other, b, axis, side) <= crack;
  });
}

/**
 * Moves the solids on x and then on y. The floor carries the box, and any solid may push or stop it.
 *
 * In a crush the box goes no further than the solid in its way, and the pusher overlaps the box.
 * From then on the pusher does not block it. To detect a crush, test for that overlap.
 * @type {(a: Box, solids: Box[]) => Box}
 */
function ride(a, solids) {
  const slack = slackFor(a);
  const floor = findFloor(a, solids);
  let goal = [a[0], a[1]];
  if (floor) goal = [a[0] + moveOf(floor)[0], flush(a, moved(floor, moveOf(floor)), 1, -DOWN)];
  for (const axis of [0, 1]) {
    let low = -Infinity, high = Infinity; // The room that the solids leave for the box's corner.
    for (const b of solids) {
      const before = axis === 0 ? b : moved(b, [moveOf(b)[0], 0]);
      if (isFacing(a, before, axis, 1, slack)) low = Math.max(low, flush(a, moved(b, moveOf(b)), axis, 1));
      else if (isFacing(a, before, axis, -1, slack)) high = Math.min(high, flush(a, moved(b, moveOf(b)), axis, -1));
    }
    if (low <= high) a = placed(a, axis, Math.min(Math.max(goal[axis], low), high));
    else a = placed(a, axis, Math.min(Math.max(a[axis], high), low)); // A crush.
  }
  return a;
}

/**
 * The solid that the box stands on. Of several, it is the one that ends highest, and then the first.
 * @type {(a: Box, solids: Box[]) => Box | null}
 */
function findFloor(a, solids) {
  const slack = slackFor(a);
  let floor = null;
  for (const b of solids) {
    if (touches(a, b, 1, -DOWN, slack) && (!floor || moveOf(b)[1] * DOWN < moveOf(floor)[1] * DOWN)) floor = b;
  }
  return floor;
}

/**
 * Sweeps the box by (dx, dy), and slides it along what it hits.
 * @type {(a: Box, dx: number, dy: number, solids: Box[]) => Box}
 */
function slide(a, dx, dy, solids) {
  const slack = slackFor(a);
  const rest = [dx, dy];
  for (let pass = 0; pass < 2; pass++) { // Each hit blocks one axis.
    let firstTurn = Infinity, hit = null, axis = 0;
    for (const b of solids) {
      const [turn, face] = sweep(a, rest, b, slack);
      if (turn < firstTurn) [firstTurn, hit, axis] = [turn, b, face];
    }
    if (!hit) break;
    const side = rest[axis] > 0 ? -1 : 1, across = 1 - axis;
    const time = Math.max(gap(a, hit, axis, side), 0) / Math.abs(rest[axis]);
    a = placed(a, across, a[across] + rest[across] * time);
    a = placed(a, axis, flush(a, hit, axis, side));
    rest[across] *= 1 - time;
    rest[axis] = 0;
  }
  return moved(a, rest);
}

/**
 * When it is this solid's turn to block the move, or infinity for never, and on which axis.
 * @type {(a: Box, rest: number[], b: Box, slack: number) => [number, number]}
 */
function sweep(a, rest, b, slack) {
  let sink = -Infinity, leave = Infinity, face = 0;
  const firm = [-Infinity, -Infinity];
  for (const axis of [0, 1]) {
    const side = rest[axis] > 0 ? -1 : 1, speed = Math.abs(rest[axis]);
    if (speed > 0) {
      // When the box gets deeper than the slack on this axis, and when it no longer is.
      const near = gap(a, b, axis, side), far = -gap(a, b, axis, -side);
      leave = Math.min(leave, (far - slack) / speed);
      firm[axis] = (near + 2 * slack) / speed;
      if ((near + slack) / speed >= sink) [sink, face] = [(near + slack) / speed, axis];
    } else if (!overlapsOn(a, b, axis, slack)) {
      return [Infinity, 0];
    }
  }
  const side = rest[face] > 0 ? -1 : 1, speed = Math.abs(rest[face]);
  const reaches = speed > 0 && sink < leave && gap(a, b, face, side) < speed;
  if (!reaches || !isOutside(a, b, face, side, 2 * slack)) return [Infinity, 0];
  // A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first.
  return [Math.max(sink, firm[1 - face]), face];
}

/**
 * The faces that the box touches, except those that (dx, dy) leads away from.
 * @type {(a: Box, dx: number, dy: number, solids: Box[]) => Contact[]}
 */
function findContacts(a, dx, dy, solids) {
  const slack = slackFor(a);
  const contacts = [];
  for (const [index, b] of solids.entries()) {
    for (const [axis, side] of FACES) {
      const normal = axis === 0 ? [side, 0] : [0, side];
      if (normal[0] * dx + normal[1] * dy <= 0 && touches(a, b, axis, side, slack)) {
        contacts.push({ solid: index, normal });
        break;
      }
    }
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
 * Whether this face is solid, and the box is outside it.
 * @type {(a: Box, b: Box, axis: number, side: number, slack: number) => boolean}
 */
function isOutside(a, b, axis, side, slack) {
  const oneWay = oneWayOf(b);
  return (!oneWay || oneWay[axis] === side) && gap(a, b, axis, side) >= -slack;
}

/**
 * Whether the box is outside this face, and in line with it.
 * @type {(a: Box, b: Box, axis: number, side: number, slack: number) => boolean}
 */
function isFacing(a, b, axis, side, slack) {
  return overlapsOn(a, b, 1 - axis, slack) && isOutside(a, b, axis, side, 2 * slack);
}

/** @type {(a: Box, b: Box, axis: number, side: number, slack: number) => boolean} */
function touches(a, b, axis, side, slack) {
  return gap(a, b, axis, side) <= slack && isFacing(a, b, axis, side, slack);
}

/** @type {(a: Box, axis: number, at: number) => Box} */
function placed(a, axis, at) {
  return axis === 0 ? [at, a[1], a[2], a[3]] : [a[0], at, a[2], a[3]];
}

/** @type {(b: Box, by: number[]) => Box} */
function moved(b, [dx, dy]) {
  return dx || dy ? [b[0] + dx, b[1] + dy, b[2], b[3], b[4]] : b;
}

/** @type {(b: Box) => number[] | undefined} */
function oneWayOf(b) {
  return b[4]?.oneWay;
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

// A ball and a box among slopes on planck. A tile is a metre, and y points down.
const planck = require("planck");
const { SPEED, GRAVITY, JUMP, DASH, player, save } = require("./common");
const PLAN = require("./slopes.json");

const LIFE = 250; // frames between respawns
const PER_SECOND = 60 / PLAN.tile;
const box = ([x, y, w, h]) => ({ x, y, w, h });
const vec = ([x, y]) => ({ x, y });
const corners = (s) => s.points ?? (s.r ? [[s.cx, s.cy]] : [[s.x, s.y], [s.x + s.w, s.y], [s.x + s.w, s.y + s.h], [s.x, s.y + s.h]]);
const shape = (s) => (s.r ? new planck.Circle({ x: s.cx, y: s.cy }, s.r) : new planck.Polygon(corners(s).map(vec)));
const PROPS = [...PLAN.walls.map(box), { points: PLAN.wedge }, ...PLAN.bumps.map(([cx, cy, r]) => ({ cx, cy, r }))];
const HILLS = [...PLAN.hills.map((points) => ({ points })), box([0, PLAN.floor, PLAN.columns, 1])];
const CHAIN = [[0, PLAN.floor], ...PLAN.hills.flat(), [PLAN.columns, PLAN.floor]];
const EDGES = CHAIN.slice(1).map((p, i) => ({ points: [CHAIN[i], p] }));
const LEDGE = { ...box(PLAN.ledge), one_way: [0, -1] };

// With friction a ball is rolled by its spin. Otherwise its speed on x is set.
function* play({ seed, chain, square, dash, friction = 0, restitution = 0 }) {
  const gravity = GRAVITY * 60 * PER_SECOND;
  const world = new planck.World({ gravity: { x: 0, y: gravity }, allowSleep: false });
  const ground = world.createBody();
  for (const s of [...PROPS, LEDGE, ...(chain ? [] : HILLS)]) ground.createFixture(shape(s), { friction, userData: s });
  if (chain) ground.createFixture(new planck.Chain(CHAIN.map(vec)), { friction });
  const low = box(PLAN.lift.box);
  const lift = world.createKinematicBody();
  lift.createFixture(shape(low), { friction });
  const [r, w, h] = [0.3328, 0.6656, 0.8656];
  const drawn = ({ x, y }) => (square ? { x, y, w, h } : { cx: x, cy: y, r });
  const hero = world.createDynamicBody({ fixedRotation: !friction });
  hero.createFixture(shape(drawn({ x: 0, y: 0 })), { density: 1, friction, restitution });
  let at;
  world.on("pre-solve", (contact) => {
    const ledge = [contact.getFixtureA(), contact.getFixtureB()].some((f) => f.getUserData() === LEDGE);
    if (ledge && at.y + (square ? h : r) > LEDGE.y + 0.01) contact.setEnabled(false);
  });
  const grounded = () => {
    for (let edge = hero.getContactList(); edge; edge = edge.next) {
      const { contact } = edge;
      const sign = contact.getFixtureB().getBody() === hero ? 1 : -1;
      if (contact.isTouching() && contact.isEnabled() && sign * contact.getWorldManifold(null).normal.y < -0.69) return true;
    }
    return false;
  };

  for (const [frame, keys] of player(seed)) {
    if (frame % LIFE === 0 || hero.getPosition().y > PLAN.floor + 1) {
      hero.setPosition(vec(PLAN.spawns[Math.floor(frame / LIFE)]));
      hero.setLinearVelocity({ x: 0, y: 0 });
    }
    const rise = frame % (2 * PLAN.lift.turn) < PLAN.lift.turn ? -PLAN.lift.rise : PLAN.lift.rise;
    lift.setLinearVelocity({ x: 0, y: rise * 60 });
    let { x: vx, y: vy } = hero.getLinearVelocity();
    if (friction) hero.setAngularVelocity(0.7 * hero.getAngularVelocity() + (0.45 * keys.x * SPEED * PER_SECOND) / r);
    else vx = keys.x * (dash && keys.dash ? DASH / 3 : SPEED) * PER_SECOND;
    if (keys.jump && grounded()) vy = -JUMP * PER_SECOND;
    hero.setLinearVelocity({ x: vx, y: vy });
    at = { ...hero.getPosition() };
    const solids = [...(chain ? EDGES : HILLS), ...PROPS, LEDGE, { ...low, y: low.y + lift.getPosition().y, move: [0, rise] }];
    world.step(1 / 60, 8, 3);
    const obstacles = solids.filter((s) => corners(s).some(([x]) => x > at.x - 3) && corners(s).some(([x]) => x < at.x + 3));
    const { x, y } = hero.getPosition();
    const [response, move] = [restitution ? "bounce" : "slide", [vx / 60, (vy + gravity / 60) / 60]];
    yield { lab: "convex", y_down: true, response, a: drawn(at), move, obstacles, claimed: { end: [x, y] } };
  }
}

const grips = [[], { friction: true }];
save("planck-ball-sound-polygons", play({ seed: 1 }), "A ball with no friction, on polygons.");
save("planck-ball-sound-chain", play({ seed: 2, chain: true, dash: true }), "A ball with no friction and a dash, on a chain.");
save("planck-ball-sound-rolling", play({ seed: 3, chain: true, friction: 0.9 }), "A ball that is rolled by its spin.", ...grips);
save("planck-ball-sound-bouncy", play({ seed: 4, friction: 0.6, restitution: 0.73 }), "Friction, spin and restitution.", ...grips);
save("planck-ball-sound-elastic", play({ seed: 5, chain: true, restitution: 0.57 }), "Restitution and no friction, on a chain.");
save("planck-ball-sound-box", play({ seed: 6, chain: true, square: true }), "An upright box with no friction, on a chain.");

// Games on planck, with no friction or rotation. Lengths are in metres, and y points up.
const planck = require("planck");
const { SPEED, GRAVITY, JUMP, DASH, Level, player, line, save } = require("./common");

function* play({ tiles, chains, topDown, platforms, dash, discrete, friction = 0, scale = 1 / 32, size = 1, seed = 1 }) {
  const level = new Level(false, scale);
  const [w, h, perSecond] = [21.3 * scale * size, 27.7 * scale * size, 60 * scale];
  const gravity = topDown ? 0 : -GRAVITY * 60 * perSecond;
  const world = new planck.World({ gravity: { x: 0, y: gravity }, allowSleep: false, continuousPhysics: !discrete });
  const add = (s, type) => {
    const body = world.createBody({ type, position: { x: s.x, y: s.y }, fixedRotation: true, userData: s });
    const points = [[0, 0], [s.w, 0], [s.w, s.h], [0, s.h]].map(([x, y]) => ({ x, y }));
    const shape = chains && type === "static" ? new planck.Chain(points, true) : new planck.Polygon(points);
    body.createFixture(shape, { density: 1, friction });
    return body;
  };
  const solids = [...(tiles ? level.tiles : level.blocks), ...(platforms ? level.ledges : [])];
  solids.forEach((s) => add(s, "static"));
  const lifts = platforms ? level.movers(0).map((s) => add(s, "kinematic")) : [];
  const hero = add({ x: 0, y: 0, w, h }, "dynamic");
  let a;
  world.on("pre-solve", (contact) => {
    for (const fixture of [contact.getFixtureA(), contact.getFixtureB()]) {
      const s = fixture.getBody().getUserData();
      if (s.one_way && a.y < s.y + s.h) contact.setEnabled(false);
    }
  });
  const grounded = () => {
    for (let edge = hero.getContactList(); edge; edge = edge.next) {
      const { contact } = edge;
      if (!contact.isTouching() || !contact.isEnabled()) continue;
      const sign = contact.getFixtureB().getBody() === hero ? 1 : -1;
      if (sign * contact.getWorldManifold(null).normal.y > 0.5) return true;
    }
    return false;
  };

  for (const [frame, keys] of player(seed)) {
    const spawn = level.respawn(frame, hero.getPosition());
    let vy = spawn ? 0 : hero.getLinearVelocity().y;
    if (spawn) hero.setPosition(spawn);
    const moving = platforms ? level.movers(frame) : [];
    moving.forEach(({ move }, i) => lifts[i].setLinearVelocity({ x: move[0] * 60, y: move[1] * 60 }));
    const vx = keys.x * (dash && keys.dash ? DASH : SPEED) * perSecond;
    if (topDown) vy = keys.y * SPEED * perSecond;
    else if (keys.jump && grounded()) vy = JUMP * perSecond;
    hero.setLinearVelocity({ x: vx, y: vy });
    a = { x: hero.getPosition().x, y: hero.getPosition().y, w, h };
    world.step(1 / 60, 8, 3);
    const { x, y } = hero.getPosition();
    yield line(level, a, [vx / 60, (vy + gravity / 60) / 60], [...solids, ...moving], [x, y], { vy: hero.getLinearVelocity().y });
  }
}

save("planck-sound-merged", play({}), "A box for each merged block.");
save("planck-sound-chains", play({ chains: true, seed: 2 }), "A chain loop round each merged block.");
save("planck-sound-topdown", play({ topDown: true, seed: 3 }), "Top-down, with merged blocks.");
save("planck-sound-dash", play({ dash: true, seed: 4 }), "A dash, which continuous collision stops at walls.");
save("planck-sound-platforms", play({ platforms: true }), "One-way ledges and kinematic platforms.");
save("planck-sound-small", play({ size: 0.3, seed: 5 }), "A player 0.2 m wide, so that the engine's gap is over 5% of it.");
save("planck-seams", play({ tiles: true }), "A box for each tile, so the player catches on seams.", [], { akin: ["shortest-way"] });
save("planck-seams-topdown", play({ tiles: true, topDown: true }), "Top-down, catching on the seams of walls.", [], { akin: ["shortest-way"] });
save("planck-friction", play({ friction: 0.6 }), "Friction drags on landings, and lets the player hang on a wall by pressing into it.");
save("planck-discrete", play({ dash: true, discrete: true }), "With continuous collision off, dashes and landings end inside solids.", ["no-sweep"]);
save("planck-pixels", play({ scale: 1 }), "Pixels are used as metres, so the engine caps each move at 2.");

// Games on bump-ts, a port of bump.lua.
const bump = require("bump-ts").default;
const { SPEED, GRAVITY, JUMP, MAX_FALL, DASH, Level, player, line, save } = require("./common");

const level = new Level();
const fromAbove = (a, dy, ledge) => a.y + a.h <= ledge.y + 1e-9;
const whenFalling = (a, dy) => dy > 0;

function* play({ topDown, ball, dash, ledgeIsSolid, movers, size = [21.5, 27.75], speed = SPEED, seed = 1 }) {
  const world = bump.newWorld(64);
  const solids = [...level.tiles, ...(ledgeIsSolid ? level.ledges : [])];
  solids.forEach((s, i) => world.add(String(i), s.x, s.y, s.w, s.h));
  if (movers) level.movers(0).forEach((s, i) => world.add(`lift${i}`, s.x, s.y, s.w, s.h));
  world.add("hero", 0, 0, ...size);
  const response = ball ? "bounce" : "slide";
  let [vx, vy, grounded] = [4.3, ball ? 3.1 : 0, false];

  for (const [frame, keys] of player(seed)) {
    const spawn = level.respawn(frame, world.getRect("hero"));
    if (spawn) world.update("hero", spawn.x, spawn.y);
    const moving = movers ? level.movers(frame) : [];
    moving.forEach((s, i) => world.update(`lift${i}`, s.x + s.move[0], s.y + s.move[1]));
    if (!ball) {
      vx = keys.x * (dash && keys.dash ? DASH : speed);
      vy = topDown ? keys.y * speed : Math.min((grounded && keys.jump ? -JUMP : vy) + GRAVITY, MAX_FALL);
    }
    const [a, move] = [{ ...world.getRect("hero") }, [vx, vy]];
    const filter = (_, id) => (solids[id]?.one_way && !ledgeIsSolid(a, vy, solids[id]) ? false : response);
    const { x, y, collisions } = world.move("hero", a.x + vx, a.y + vy, filter);
    grounded = collisions.some(({ normal }) => normal.y < 0);
    for (const { normal } of collisions) {
      if (normal.x * vx < 0) vx = ball ? -vx : 0;
      if (normal.y * vy < 0) vy = ball ? -vy : 0;
    }
    yield line(level, a, move, [...solids, ...moving], [x, y], { response, vy, hits: collisions.length });
  }
}

save("bump-sound-platformer", play({}), "A platformer on separate tiles.");
save("bump-sound-topdown", play({ topDown: true, seed: 2 }), "Top-down, on separate tiles.");
save("bump-sound-ledges", play({ ledgeIsSolid: fromAbove, dash: true, seed: 3 }), "One-way ledges and a dash.");
save("bump-sound-ball", play({ ball: true, size: [13.3, 13.3] }), "A ball with the bounce response.");
save("bump-sound-whole", play({ size: [22, 28], speed: 2 }), "Whole sizes and speed, so the player often meets seams exactly.");
const untidy = { size: [21.3, 27.7] };
save("bump-seams", play(untidy), "A flush box overlaps the floor by 1e-14, so the slide catches on the next tile.", ["no-slack"]);
save("bump-seams-topdown", play({ ...untidy, topDown: true }), "Top-down, catching on seams by the same rounding.", ["no-slack"]);
save("bump-movers", play({ movers: true }), "Platforms are put into the player, who is then pushed back along its own move.");
save("bump-one-way-by-sign", play({ ledgeIsSolid: whenFalling }), "The filter makes a ledge solid whenever the player falls.", ["one-way-by-sign"]);

// Games on Phaser's arcade physics, with no scene or renderer.
const World = require("phaser/src/physics/arcade/World");
const Body = require("phaser/src/physics/arcade/Body");
const StaticBody = require("phaser/src/physics/arcade/StaticBody");
const SeparateTile = require("phaser/src/physics/arcade/tilemap/SeparateTile");
const TileIntersectsBody = require("phaser/src/physics/arcade/tilemap/TileIntersectsBody");
const { SPEED, GRAVITY, JUMP, MAX_FALL, DASH, Level, player, line, save } = require("./common");

function add(world, Kind, s) {
  const body = new Kind(world);
  body.setSize(s.w, s.h, false);
  body.position.set(s.x, s.y);
  body.updateCenter();
  if (s.one_way) Object.assign(body.checkCollision, { down: false, left: false, right: false });
  return world.add(body);
}

// A real tilemap layer needs a browser, so this gives its tiles to the engine's own separation.
function tileLayer(world, boxes) {
  const bare = (x, y) => !boxes.some((s) => s.x === x && s.y === y);
  const tiles = boxes.map(({ x, y, w, h }) => ({
    ...{ left: x, top: y, right: x + w, bottom: y + h },
    ...{ faceLeft: bare(x - w, y), faceRight: bare(x + w, y), faceTop: bare(x, y - h), faceBottom: bare(x, y + h) },
    ...{ collideLeft: true, collideRight: true, collideUp: true, collideDown: true },
  }));
  return (body) => tiles.forEach((t, i) => TileIntersectsBody(t, body) && SeparateTile(i, body, t, t, null, world.TILE_BIAS, true));
}

function* play({ tilemap, tiles, topDown, ball, platforms, dash, config, scale = 1, speed = SPEED, seed = 1 }) {
  const level = new Level(true, scale);
  const gravity = topDown || ball ? 0 : GRAVITY * scale * 3600;
  const world = new World({ sys: { scale: level } }, { gravity: { y: gravity }, ...config });
  const solids = [...(tilemap || tiles ? level.tiles : level.blocks), ...(platforms ? level.ledges : [])];
  const hero = add(world, Body, { x: 0, y: 0, w: 21.5 * scale, h: 27.75 * scale });
  const lifts = platforms ? level.movers(0).map((s) => add(world, Body, s).setImmovable(true).setAllowGravity(false)) : [];
  const layer = tilemap ? tileLayer(world, solids) : null;
  if (!tilemap) world.addCollider(hero, [...solids.map((s) => add(world, StaticBody, s)), ...lifts]);
  hero.setMaxVelocityY(MAX_FALL * scale * 60);
  if (ball) hero.setBounce(1, 1).setVelocity(258, 186);

  for (const [frame, keys] of player(seed)) {
    const spawn = level.respawn(frame, hero);
    if (spawn) hero.position.set(spawn.x, spawn.y);
    const moving = platforms ? level.movers(frame) : [];
    moving.forEach(({ move }, i) => lifts[i].setVelocity(move[0] * 60, move[1] * 60));
    if (!ball) hero.setVelocityX(keys.x * 60 * (dash && keys.dash ? DASH : speed));
    if (topDown) hero.setVelocityY(keys.y * speed * 60);
    else if (!ball && keys.jump && (hero.blocked.down || hero.touching.down)) hero.setVelocityY(-JUMP * scale * 60);
    const a = { x: hero.x, y: hero.y, w: hero.width, h: hero.height };
    world.update(0, world._frameTimeMS);
    layer?.(hero);
    world.postUpdate();
    const move = [hero.newVelocity.x, hero.newVelocity.y];
    yield line(level, a, move, [...solids, ...moving], [hero.x, hero.y], { vy: hero.velocity.y, response: ball ? "bounce" : "slide" });
  }
}

const snug = { overlapBias: 0.5 };
save("phaser-sound-tilemap", play({ tilemap: true, scale: 2, config: { tileBias: 32 } }), "A tilemap of 64-pixel tiles.");
save("phaser-sound-static", play({ config: snug, seed: 2 }), "A static body for each merged block, with a small overlapBias.");
save("phaser-sound-topdown", play({ tilemap: true, topDown: true, scale: 2, seed: 3 }), "Top-down, on a tilemap.");
save("phaser-sound-platforms", play({ platforms: true, config: snug }), "One-way ledges, and platforms that carry.");
save("phaser-sound-ball", play({ ball: true, config: snug }), "A ball that is put flush with a wall and turned round.");
save("phaser-corner-snap", play({ platforms: true }), "The default overlapBias pulls the player up to 4 pixels onto corners and ledges.");
save("phaser-seams", play({ tiles: true }), "A static body for each tile: y is separated first, so seams in walls catch.");
save("phaser-seams-topdown", play({ tiles: true, topDown: true }), "Top-down, catching on the seams of walls.");
save("phaser-tile-bias", play({ tilemap: true, scale: 2 }), "A fall of more than tileBias into a tile is ignored, so the player drops through floors.");
save("phaser-dash", play({ tilemap: true, dash: true }), "A dash ends beyond a wall, or deeper in it than tileBias.", ["no-sweep"]);

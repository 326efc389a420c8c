// The level, the random player and the log, for the JavaScript games.
const fs = require("fs");
const path = require("path");
const LEVEL = require("./level.json");

const FRAMES = 3000;
const LIFE = 500; // frames between respawns
// In pixels and frames.
const RULES = { SPEED: 3.3, GRAVITY: 0.47, JUMP: 10.7, MAX_FALL: 11.9, DASH: 61.7 };

// Blocks are the tiles merged so that no surface has a seam.
class Level {
  constructor(yDown = true, scale = 1) {
    const t = LEVEL.tile;
    Object.assign(this, { yDown, scale, width: LEVEL.columns * t * scale, height: LEVEL.rows * t * scale });
    const inTiles = (box) => this.place(...box.map((n) => n * t));
    this.blocks = LEVEL.blocks.map(inTiles);
    this.ledges = LEVEL.ledges.map((box) => ({ ...inTiles(box), one_way: [0, yDown ? -1 : 1] }));
    this.tiles = [];
    for (let row = 0; row < LEVEL.rows; row++) {
      for (let col = 0; col < LEVEL.columns; col++) {
        const solid = LEVEL.blocks.some(([x, y, w, h]) => col >= x && col < x + w && row >= y && row < y + h);
        if (solid) this.tiles.push(inTiles([col, row, 1, 1]));
      }
    }
  }

  place(...box) {
    const [x, y, w, h] = box.map((n) => n * this.scale);
    return { x, y: this.yDown ? y : this.height - y - h, w, h };
  }

  movers(frame) {
    return LEVEL.movers.map((m) => {
      const phase = frame % (2 * m.turn);
      const steps = Math.min(phase, 2 * m.turn - phase);
      const way = phase < m.turn ? this.scale : -this.scale;
      const box = this.place(m.x + m.dx * steps, m.y + m.dy * steps, m.w, m.h);
      return { ...box, move: [m.dx * way, m.dy * (this.yDown ? way : -way)] };
    });
  }

  // Where to start again, if it is time to or the player has left the level.
  respawn(frame, { x, y }) {
    if (frame % LIFE && x > 0 && x < this.width && y > 0 && y < this.height) return null;
    return this.place(...LEVEL.spawns[Math.floor(frame / LIFE)], 22, 28);
  }
}

function* player(seed) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  let x, y;
  for (let frame = 0, until = 0; frame < FRAMES; frame++) {
    if (frame >= until) [x, y, until] = [pick([-1, -1, 0, 1, 1]), pick([-1, 0, 1]), frame + 8 + random() * 62];
    yield [frame, { x, y, jump: random() < 0.05, dash: random() < 0.03 }];
  }
}

function line(level, a, move, solids, end, own) {
  const reach = 34 * level.scale;
  const near = (lo, length, size, ...stops) => lo > Math.min(...stops) - reach - length && lo < Math.max(...stops) + size + reach;
  const obstacles = solids.filter(
    (s) => near(s.x, s.w, a.w, a.x, a.x + move[0], end[0]) && near(s.y, s.h, a.h, a.y, a.y + move[1], end[1]),
  );
  return { lab: "boxes", y_down: level.yDown, response: "slide", a, move, obstacles, claimed: { end }, ...own };
}

// Writes the log, and prints what truth.py needs to know of it.
function save(name, lines, about, causes = [], more = {}) {
  const text = Array.from(lines, (each) => JSON.stringify(each) + "\n").join("");
  fs.writeFileSync(path.join(__dirname, "logs", `${name}.jsonl`), text);
  console.log(JSON.stringify({ name, about, causes, ...more }));
}

module.exports = { ...RULES, Level, player, line, save };

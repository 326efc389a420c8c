// Answers convex_game.py with the contacts of each frame, and logs it to the file named.
import { readFileSync, writeFileSync } from "node:fs";
import { logLine, move, polygon } from "../convex_mover.mjs";

let log = "";
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const numbers = line.split(" ").map(Number), vector = () => numbers.splice(0, 2), [dx, dy] = vector();
  const [a, ...solids] = Array.from({ length: numbers.shift() }, () => {
    const r = numbers.shift(), oneWay = vector(), own = vector(), points = Array.from({ length: numbers.shift() }, vector);
    return polygon(points, r, { oneWay: oneWay.some(Boolean) ? oneWay : undefined, move: own });
  });
  const { x, y, contacts } = move(a, dx, dy, solids);
  log += logLine(a, dx, dy, solids, [x, y]) + "\n";
  console.log(JSON.stringify(contacts.map(({ solid, normal }) => [solid, ...normal])));
}
writeFileSync(process.argv[2], log);

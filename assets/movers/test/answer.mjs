// Answers `sweeplab check --task game` with the mover, and logs each frame to the file named.
import { readFileSync, writeFileSync } from "node:fs";
import { logLine, move } from "../mover.mjs";

function readBox({ x, y, w, h, one_way, move }) {
  return one_way || move ? [x, y, w, h, { oneWay: one_way, move }] : [x, y, w, h];
}

let log = "";
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const scene = JSON.parse(line);
  const [a, ...solids] = [scene.a, ...scene.obstacles].map(readBox);
  const { x, y, contacts } = move(a, ...scene.move, solids);
  log += logLine(a, ...scene.move, solids, [x, y]) + "\n";
  console.log(JSON.stringify({ end: [x, y], contacts: contacts.map(({ solid, normal }) => [solid, ...normal]) }));
}
writeFileSync(process.argv[2], log);

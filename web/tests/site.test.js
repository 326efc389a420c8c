// The built site, as a whole page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { inflateSync } from "node:zlib";

import { P, Q, autosaved, download, draw, frames, keys, link, linkByHand, open, plainSite, ready, site, bookmark, visitor } from "./support.js";

test("a lecturer draws, steps and shares; a student follows the link and downloads a picture", { timeout: 600_000 }, async (t) => {
  const lecturer = await open(await visitor(t));
  await keys(lecturer, "Alt+n");
  await draw(lecturer, P);
  await draw(lecturer, Q);
  await keys(lecturer, "ArrowRight", "ArrowRight", "PageDown");
  const [address, drawn] = [await link(lecturer), await bookmark(lecturer)];
  assert.deepEqual([drawn.scene.p.length, drawn.scene.q.length, drawn.step], [3, 3, 3]);
  assert.ok(address.startsWith(`${site}#scene=`));
  await autosaved(lecturer, '"step":3');
  await lecturer.reload();
  assert.deepEqual(await bookmark(await ready(lecturer)), drawn);

  const student = await open(await visitor(t), address);
  assert.deepEqual(await bookmark(student), drawn);
  const picture = await download(student, "Control+e", "Enter");
  assert.deepEqual([picture.name, picture.buffer.toString("latin1", 1, 4), picture.buffer.readUInt32BE(16)], ["scene-step-3.png", "PNG", 1920]);

  await keys(student, "Alt+n");
  const [chooser] = await Promise.all([student.waitForEvent("filechooser"), keys(student, "Control+o")]);
  await chooser.setFiles({ ...picture, mimeType: "image/png" });
  await frames(student, 20);
  assert.deepEqual(await bookmark(student), drawn);
});

test("a link never destroys what a visitor drew by touch, and a damaged one changes nothing", { timeout: 600_000 }, async (t) => {
  const context = await visitor(t, { hasTouch: true });
  let page = await open(context);
  const example = await link(page);
  await keys(page, "Alt+n");
  for (const corners of [P, Q]) await draw(page, corners, (x, y) => page.touchscreen.tap(x, y));
  await keys(page, "End");
  const own = await bookmark(page);
  assert.deepEqual([own.scene.p.length, own.scene.q.length], [3, 3]);
  await autosaved(page, `"step":${own.step}`);

  await page.goto(example.slice(0, -20));
  await frames(page);
  assert.deepEqual(await bookmark(page), own);

  await page.close();
  page = await open(context, example);
  assert.equal(await link(page), example);
  await keys(page, "Control+z");
  assert.deepEqual((await bookmark(page)).scene, own.scene);
});

test("a long file is read by a worker, and is saved as it came", { timeout: 600_000 }, async (t) => {
  const page = await open(await visitor(t));
  const circle = (x) => Array.from({ length: 10_000 }, (_, i) => [x + Math.cos(i / 1600), 2 + Math.sin(i / 1600)]);
  const scene = { version: 1, lab: "polygons", title: "Two circles", p: circle(0), q: circle(3) };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), keys(page, "Control+o")]);
  const file = { name: "circles.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scene)) };
  await Promise.all([page.waitForEvent("worker"), chooser.setFiles(file)]);
  await autosaved(page, scene.title);
  assert.deepEqual(JSON.parse((await download(page, "Control+s", "Enter")).buffer), scene);
});

test("an embedded page steps, and keeps nothing", { timeout: 600_000 }, async (t) => {
  const stored = (await readFile(new URL("../../tests/stored/link-1.txt", import.meta.url), "utf8")).trim();
  const page = await open(await visitor(t), `${site}#${stored.split("#")[1]}&embed`);
  const first = await page.screenshot();
  await keys(page, "ArrowRight");
  assert.notDeepEqual(await page.screenshot(), first);
  await keys(page, "ArrowLeft");
  assert.deepEqual(await page.screenshot(), first);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test("a scene keeps its file's name, even over a reload", { timeout: 600_000 }, async (t) => {
  const page = await open(await visitor(t));
  const scene = { lab: "polygons", p: [[0, 0], [3, 2], [0, 4]], q: [[7, 0], [9, 0], [7, 5]] };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), keys(page, "Control+o")]);
  await chooser.setFiles({ name: "week 3.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scene)) });
  await autosaved(page, "week 3.json");
  await page.reload();
  assert.equal((await download(await ready(page), "Control+s")).name, "week 3.json");
});

test("a failed autosave is tried again, and leaving asks until then", { timeout: 600_000 }, async (t) => {
  const page = await open(await visitor(t));
  const asksOnLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await keys(page, "Alt+n");
  await draw(page, P);
  while (!(await asksOnLeaving())) await frames(page);
  await page.waitForTimeout(1000);
  await page.evaluate(() => makeRoom());
  await autosaved(page, '"unsaved":true');
  assert.equal(await asksOnLeaving(), false);
});

test("a script that does not load is reported", { timeout: 600_000 }, async (t) => {
  const page = await (await visitor(t)).newPage();
  await page.route("**/storage.js*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await page.getByText("scripts could not be loaded").waitFor();
});

test("earlier work has what another tab has drawn since this one opened", { timeout: 600_000 }, async (t) => {
  const context = await visitor(t);
  const first = await open(context);
  const second = await open(context);
  await keys(second, "Alt+n");
  for (const corners of [P, Q]) await draw(second, corners);
  await keys(second, "ArrowRight");
  await autosaved(second, '"step":1');
  const { scene } = await bookmark(second);
  await first.bringToFront();
  await keys(first, "Control+Shift+o", "Tab", "Enter");
  assert.deepEqual((await bookmark(first)).scene, scene);
});

test("on plain HTTP a link is copied by hand, each tab has its own work, and that comes back", { timeout: 600_000 }, async (t) => {
  const context = await visitor(t);
  const first = await open(context, plainSite);
  assert.equal(await first.evaluate(() => isSecureContext), false);
  const second = await open(context, plainSite);
  const folders = await Promise.all([first, second].map((page) => page.evaluate(() => host.folder())));
  assert.notEqual(folders[0], folders[1]);

  await keys(second, "Alt+n");
  for (const corners of [P, Q]) await draw(second, corners);
  await keys(second, "ArrowRight");
  await autosaved(second, '"step":1');
  const drawn = await bookmark(second, linkByHand);
  await second.reload();
  assert.deepEqual(await bookmark(await ready(second), linkByHand), drawn);
  await first.close();
  await second.close();
  assert.deepEqual(await bookmark(await open(context, plainSite), linkByHand), drawn);
});

test("a game's log opens at its first fault, and N goes to the next", { timeout: 600_000 }, async (t) => {
  const page = await open(await visitor(t));
  const line = (/** @type {number} */ x) => JSON.stringify({ lab: "boxes", a: { x: 0, y: 0, w: 4, h: 4 }, move: [2, 0], obstacles: [], claimed: { end: [x, 0] } });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), keys(page, "Control+o")]);
  await chooser.setFiles({ name: "game.jsonl", mimeType: "text/plain", buffer: Buffer.from([2, 9, 2, 1].map(line).join("\n")) });
  await autosaved(page, "Frame 1 of the log, on line 2: jump");
  await keys(page, "n");
  assert.equal((await bookmark(page)).scene.title, "Frame 3 of the log, on line 4: phantom");
});

test("a lecture's link opens, goes on by Page Down, and is back after a reload", async (t) => {
  const stored = await readFile(new URL("../../tests/stored/link-1-lecture.txt", import.meta.url), "utf8");
  const page = await open(await visitor(t), `${site}#${stored.trim().split("#")[1]}`);
  await keys(page, "PageDown", "PageDown");
  await autosaved(page, '"slide":1');
  await page.reload();
  await ready(page);
  const lecture = JSON.parse(inflateSync(Buffer.from((await link(page)).split("#lecture=")[1], "base64url")));
  assert.deepEqual(lecture.slides.map((slide) => slide.title), ["A stretch", "Words alone", "In time"]);
});

test("a quiz's link opens, and the quiz goes on after a reload", async (t) => {
  const stored = await readFile(new URL("../../tests/stored/link-1-quiz.txt", import.meta.url), "utf8");
  const page = await open(await visitor(t), `${site}#${stored.trim().split("#")[1]}`);
  await keys(page, "p", "1", "1", "Enter");
  await autosaved(page, '"answers":["p11"]');
  await page.reload();
  await ready(page);
  await keys(page, "PageDown");
  await autosaved(page, '"answers":["p11",null]');
});

test("a circle is added to a convex scene, which is back at its step after a reload", async (t) => {
  const page = await open(await visitor(t));
  await keys(page, "4", "o", "Enter", "Escape", "Home", "ArrowRight", "ArrowRight");
  const drawn = await bookmark(page);
  assert.deepEqual([drawn.scene.lab, "r" in drawn.scene.obstacles[1], drawn.step], ["convex", true, 2]);
  await autosaved(page, '"step":2');
  await page.reload();
  assert.deepEqual(await bookmark(await ready(page)), drawn);
});

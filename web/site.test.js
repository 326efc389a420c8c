// The built site in a real Chromium. The app is one canvas, so its state is read from the link that it copies.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { inflateSync } from "node:zlib";

import { chromium } from "playwright-core";

const FOLDER = "/some/course/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const P = [[150, 450], [300, 330], [150, 220]];
const Q = [[520, 460], [640, 460], [540, 200]];

let server, browser, site;

before(async () => {
  server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.startsWith(FOLDER) && (path.slice(FOLDER.length) || "index.html");
    const body = name && (await readFile(new URL(`dist/${name}`, import.meta.url)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name || "")] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** A visitor with a browser profile of their own. The test fails if a page reaches outside the site's folder. */
async function visitor(t, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 1100, height: 720 }, permissions, ...options });
  const faults = [];
  context.on("request", (request) => /^blob:/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.setDefaultTimeout(120_000);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

async function frames(page, count = 4) {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function ready(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await frames(page, 8);
  return page;
}

async function open(context, address = site) {
  const page = await context.newPage();
  await page.goto(address);
  return ready(page);
}

async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await frames(page);
  }
}

async function draw(page, corners, click = (x, y) => page.mouse.click(x, y)) {
  for (const [x, y] of [...corners, corners[0]]) {
    await click(x, y);
    await frames(page);
  }
}

async function link(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await keys(page, "Control+k");
  for (let tries = 0; tries < 200; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
    await frames(page);
  }
  assert.fail("no link was copied");
}

async function stamp(page) {
  return JSON.parse(inflateSync(Buffer.from((await link(page)).split("#scene=")[1], "base64url")));
}

async function download(page, ...names) {
  const [file] = await Promise.all([page.waitForEvent("download"), keys(page, ...names)]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

/** Waits until the page has stored a file that holds some text. */
async function autosaved(page, text) {
  const stored = () =>
    new Promise((resolve) => {
      indexedDB.open("sweeplab").onsuccess = ({ target }) => {
        target.result.transaction("files").objectStore("files").getAll().onsuccess = (all) => resolve(all.target.result);
      };
    });
  while (!(await page.evaluate(stored)).some((file) => file.text.includes(text))) await frames(page);
}

test("a lecturer draws, steps and shares; a student follows the link and downloads a picture", { timeout: 600_000 }, async (t) => {
  const lecturer = await open(await visitor(t));
  await keys(lecturer, "Alt+n");
  await draw(lecturer, P);
  await draw(lecturer, Q);
  await keys(lecturer, "ArrowRight", "ArrowRight", "PageDown");
  const [address, drawn] = [await link(lecturer), await stamp(lecturer)];
  assert.deepEqual([drawn.scene.p.length, drawn.scene.q.length, drawn.step], [3, 3, 3]);
  assert.ok(address.startsWith(`${site}#scene=`));
  await autosaved(lecturer, '"step":3');
  await lecturer.reload();
  assert.deepEqual(await stamp(await ready(lecturer)), drawn);

  const student = await open(await visitor(t), address);
  assert.deepEqual(await stamp(student), drawn);
  const picture = await download(student, "Control+e", "Enter");
  assert.deepEqual([picture.name, picture.buffer.toString("latin1", 1, 4), picture.buffer.readUInt32BE(16)], ["scene-step-3.png", "PNG", 1920]);

  await keys(student, "Alt+n");
  const [chooser] = await Promise.all([student.waitForEvent("filechooser"), keys(student, "Control+o")]);
  await chooser.setFiles({ ...picture, mimeType: "image/png" });
  await frames(student, 20);
  assert.deepEqual(await stamp(student), drawn);
});

test("a link never destroys what a visitor drew by touch, and a damaged one changes nothing", { timeout: 600_000 }, async (t) => {
  const context = await visitor(t, { hasTouch: true });
  let page = await open(context);
  const example = await link(page);
  await keys(page, "Alt+n");
  for (const corners of [P, Q]) await draw(page, corners, (x, y) => page.touchscreen.tap(x, y));
  await keys(page, "End");
  const own = await stamp(page);
  assert.deepEqual([own.scene.p.length, own.scene.q.length], [3, 3]);
  await autosaved(page, `"step":${own.step}`);

  await page.goto(example.slice(0, -20));
  await frames(page);
  assert.deepEqual(await stamp(page), own);

  await page.close();
  page = await open(context, example);
  assert.equal(await link(page), example);
  await keys(page, "Control+z");
  assert.deepEqual((await stamp(page)).scene, own.scene);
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
  const stored = (await readFile(new URL("../tests/stored/link-1.txt", import.meta.url), "utf8")).trim();
  const page = await open(await visitor(t), `${site}#${stored.split("#")[1]}&embed`);
  const first = await page.screenshot();
  await keys(page, "ArrowRight");
  assert.notDeepEqual(await page.screenshot(), first);
  await keys(page, "ArrowLeft");
  assert.deepEqual(await page.screenshot(), first);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

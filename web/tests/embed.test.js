// An embed inside a long course page, at a desk and on a phone.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { frames, keys, ready, site, visitor } from "./support.js";

const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
const FRAGMENT = (await readFile(new URL("../../tests/stored/link-1.txt", import.meta.url), "utf8")).trim().split("#")[1];

/** The HTML that the app itself copies, for its first example. */
async function embedCode(context) {
  const page = await context.newPage();
  await page.setViewportSize({ width: 1100, height: 720 });
  await page.goto(site);
  await ready(page);
  await keys(page, "Control+Shift+k");
  const code = await (await page.waitForFunction(async () => await navigator.clipboard.readText())).jsonValue();
  await page.close();
  return code;
}

/** A page with a field that has the keyboard, and far below it an embed. */
async function coursePage(context, iframe) {
  const page = await context.newPage();
  const filler = `<div style="height: 2000px"></div>`;
  const body = `<meta name="viewport" content="width=device-width"><input autofocus>${filler}${iframe}<a href="#">next</a>${filler}`;
  await page.route(`${site}course.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}course.html`);
  return page;
}

/** Waits for the embed to start, and says where it is once it is scrolled to. */
async function scrollToEmbed(page) {
  await page.frames()[1].locator("#cover").waitFor({ state: "hidden" });
  await page.locator("iframe").evaluate((iframe) => iframe.scrollIntoView({ block: "center" }));
  await frames(page, 10);
  return page.locator("iframe").boundingBox();
}

const scrolled = (page) => page.evaluate(() => scrollY);
const picture = (page) => page.locator("iframe").screenshot();

async function swipe(page, [x, y], [dx, dy]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let tenth = 1; tenth <= 10; tenth++) {
    await touch("touchMove", [{ x: x + (dx * tenth) / 10, y: y + (dy * tenth) / 10 }]);
    await frames(page, 2);
  }
  await page.waitForTimeout(300);
  await touch("touchEnd", []);
  await frames(page, 10);
}

test("an embed leaves the scroll, the keyboard, the wheel and Tab to its page", { timeout: 600_000 }, async (t) => {
  const context = await visitor(t);
  const page = await coursePage(context, await embedCode(context));
  await page.frames()[1].locator("#cover").waitFor({ state: "hidden" });
  await keys(page, "a");
  assert.deepEqual([await scrolled(page), await page.locator("input").inputValue()], [0, "a"]);

  const box = await scrollToEmbed(page);
  await page.mouse.click(box.x + 30, box.y + 30);
  await frames(page);
  const first = await picture(page);
  await keys(page, "ArrowRight");
  assert.notDeepEqual(await picture(page), first);

  const before = await scrolled(page);
  await page.mouse.wheel(0, 60);
  await page.waitForFunction((before) => scrollY > before, before);
  await keys(page, "Tab");
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "IFRAME");
});

test("on a phone an embed fits, scrolls with a swipe, and steps with a tap", { timeout: 600_000 }, async (t) => {
  const code = await embedCode(await visitor(t));
  const page = await coursePage(await visitor(t, PHONE), code);
  let box = await scrollToEmbed(page);
  assert.ok(box.x + box.width <= PHONE.viewport.width);
  const first = await picture(page);

  // The swipe starts on the scrubber, and must not move it.
  const before = await scrolled(page);
  await swipe(page, [box.x + 250, box.y + box.height - 60], [0, -60]);
  assert.ok((await scrolled(page)) > before);
  box = await scrollToEmbed(page);
  assert.deepEqual(await picture(page), first);

  await page.touchscreen.tap(box.x + 184, box.y + box.height - 22);
  await frames(page, 10);
  const second = await picture(page);
  assert.notDeepEqual(second, first);
  await swipe(page, [box.x + 100, box.y + box.height - 60], [150, 0]);
  assert.notDeepEqual(await picture(page), second);
});

test("a damaged embed says so, and shows no scene", { timeout: 600_000 }, async (t) => {
  for (const fragment of [`${FRAGMENT.slice(0, -9)}&embed`, FRAGMENT.slice(0, -9)]) {
    const page = await coursePage(await visitor(t), `<iframe src="${site}#${fragment}"></iframe>`);
    await page.frameLocator("iframe").getByText("This link is damaged").waitFor();
  }
});

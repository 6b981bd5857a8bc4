import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { address, newPage, photograph, ROOT } from "./stage.mjs";
import { Visit } from "./visit.mjs";

const LAPTOP = { viewport: { width: 960, height: 540 } };

test("the bar shows how much has come, until all has", async (t) => {
  const page = await newPage(t, LAPTOP);
  const held = new Promise((resolve) => page.route("**/*.wasm*", resolve));
  await page.goto(address(), { waitUntil: "commit" });
  const percent = () => Number(document.querySelector("#bar")?.ariaValueNow);
  await page.waitForFunction(`(${percent})() > 50`);
  await photograph(page, "loading");
  assert.ok((await page.evaluate(percent)) < 100);
  await (await held).continue();
  await page.locator("#cover").waitFor({ state: "hidden" });
});

for (const [file, answer, cause] of [
  ["pecking-order.data", { status: 404 }, /pecking-order\.data could not be fetched.*404/],
  ["pecking-order.wasm", { body: "short" }, /pecking-order\.wasm .* 5 bytes came in place of/],
  ["main.js", { status: 404 }, /script could not be fetched/],
]) {
  test(`a failure to load ${file} is told`, async (t) => {
    const page = await newPage(t, LAPTOP);
    await page.route(`**/${file}*`, (route) => route.fulfill(answer));
    await page.goto(address());
    assert.match(await page.locator("#failure:not([hidden]) p").textContent(), cause);
    await photograph(page, `failed-${file}`);
  });
}

test("the picture fills the window in the screen's own pixels, at any size", async (t) => {
  const visit = await Visit.begin(t, { deviceScaleFactor: 2 });
  const pixels = () => visit.page.locator("#canvas").evaluate((it) => [it.width, it.height]);
  assert.deepEqual(await pixels(), [960, 540]);
  await visit.page.setViewportSize({ width: 640, height: 360 });
  await visit.until(/^window 640x360/);
  assert.deepEqual(await pixels(), [1280, 720]);

  await visit.run(90);
  await photograph(visit.page, "title");
  await visit.drop(join(ROOT, "levels/farm/first-light.json"));
  await visit.until(/^screen play/);
  await visit.page.keyboard.down("ArrowRight");
  await visit.until(/^tick .* hens 2 /);
  await photograph(visit.page, "play");
});

test("a browser with no WebGL is shown the picture all the same", async (t) => {
  const visit = await Visit.begin(t, {}, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await visit.run(60);
  const colours = await visit.page.locator("#canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 1000, `${colours} colours`);
  await photograph(visit.page, "no-webgl");
});

/** Runs in the page, and leaves its storage no room. */
function fillStorage() {
  for (let size = 1 << 23, n = 0; size >= 1; n++) {
    try {
      localStorage.setItem(`filler ${n}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test("the player is told when the storage is full, and again when it has room", async (t) => {
  const visit = await Visit.begin(t, {}, fillStorage);
  await visit.press("Enter", /^screen slots/);
  await visit.press("Enter", /^screen opening/);
  await visit.until(/^toast Not saved in this browser/);

  await visit.page.evaluate(() => localStorage.clear());
  await visit.until(/^toast Saved after all/);
  assert.match(await visit.page.evaluate(() => Object.keys(localStorage).join()), /slot-1\.json/);
});

test("a browser that allows no storage plays all the same, with a warning", async (t) => {
  const visit = await Visit.begin(t, {}, () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await visit.until(/^toast Not saved in this browser/);
  await visit.press("Enter", /^screen slots/);
});

test("a tab stops once another has saved, so that it cannot undo that save", async (t) => {
  const first = await Visit.begin(t);
  const second = await Visit.in(await first.page.context().newPage());
  await second.press("Enter", /^screen slots/);
  await second.press("Enter", /^screen opening/);
  await first.page.locator("#failure:not([hidden])").waitFor({ state: "attached" });
  assert.match(await first.failure(), /open in another tab/);
});

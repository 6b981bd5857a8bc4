import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { photograph, ROOT } from "./stage.mjs";
import { Visit } from "./visit.mjs";

const SHORT_WALK = join(ROOT, "tests/app/campaign/short-walk.json");

function writeJson(t, name, content) {
  const folder = mkdtempSync(join(tmpdir(), "pecking-order-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

function writeLevel(t, name, changes) {
  return writeJson(t, name, { ...JSON.parse(readFileSync(SHORT_WALK)), ...changes });
}

test("a dropped level plays, and the next takes its place", async (t) => {
  const visit = await Visit.begin(t);
  await visit.drop(SHORT_WALK);
  await visit.until(/^level Short Walk/);
  await visit.drop(writeLevel(t, "crème brûlée.json", { name: "Crème" }));
  await visit.until(/^level Crème/);
  await visit.page.keyboard.down("ArrowRight");
  await visit.until(/^tick .* hens 4 /);
});

test("a dropped Tiled map plays, with its layer compressed", async (t) => {
  const cells = new Uint32Array(20 * 6).fill(1, 20 * 5);
  const data = gzipSync(cells).toString("base64");
  const size = { width: 20, height: 6 };
  const thing = (type, id, x) => ({ type, id, x, y: 64, width: 16, height: 16 });
  const map = {
    ...size,
    type: "map",
    orientation: "orthogonal",
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, name: "soil", tilecount: 1, tilewidth: 16, tileheight: 16 }],
    layers: [
      { ...size, type: "tilelayer", name: "ground", encoding: "base64", compression: "gzip", data },
      { type: "objectgroup", name: "things", objects: [thing("leader", 1, 32), thing("coop", 2, 240)] },
    ],
  };
  const visit = await Visit.begin(t);
  await visit.drop(writeJson(t, "map.tmj", map));
  await visit.until(/^tick .* y 5.00 hens 1 grounded/);
});

test("a bad level shows its error as text, and the game goes on", async (t) => {
  const visit = await Visit.begin(t, { viewport: { width: 640, height: 360 } });
  await visit.drop(writeLevel(t, "<b>mine.json", { theme: "<i>moon</i>" }));
  const text = await visit.page.locator("#notice:not([hidden]) p").textContent();
  assert.match(text, /^<b>mine\.json: theme: .*<i>moon<\/i>/);
  await photograph(visit.page, "bad-level");

  await visit.page.keyboard.press("Escape");
  assert.ok(await visit.page.locator("#notice").isHidden());
  await visit.press("Enter", /^screen slots/);
});

test("a level of 100,000 hens plays and rewinds", async (t) => {
  const { entities } = JSON.parse(readFileSync(SHORT_WALK));
  const heap = { ...entities.find((entity) => entity.type === "hen"), count: 99_999 };
  const others = entities.filter((entity) => entity.type !== "hen");
  const visit = await Visit.begin(t);
  await visit.drop(writeLevel(t, "crowd.json", { entities: [...others, heap] }));
  await visit.until(/^screen play/);
  await visit.page.keyboard.down("ArrowRight");
  await visit.until(/^tick .* hens 100000 /);
  await visit.page.keyboard.down("KeyF");
  await visit.until(/^tick .* hens 1 /);
});

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { address, newPage, ROOT } from "./stage.mjs";
import { simulateOnLinux } from "./visit.mjs";

const REPLAY = /\.(replay|perfect)\.json$/;
const BRAWL_REPLAY = "tests/levels/brawl.replay.json";

function shipped(pattern) {
  return ["assets", "levels"]
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((n) => `${top}/${n}`))
    .filter((path) => pattern.test(path));
}

/** Runs in the page: the site's own program and data, without the game's window. */
async function loadCommands() {
  const lines = [];
  const { loadProgram } = await import("./program.js");
  const hear = (line) => lines.push(line);
  window.program = await loadProgram({ print: hear, printErr: hear }, () => {});
  window.simulate = (words) => {
    window.program.callMain(["sim", ...words]);
    return lines.splice(0).join("\n");
  };
}

async function openCommands(t) {
  const page = await newPage(t);
  await page.route("**/main.js*", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto(address());
  await page.evaluate(loadCommands);
  return page;
}

async function compare(page, ...words) {
  const report = JSON.parse(await page.evaluate((all) => window.simulate(all), words));
  assert.match(report.hash, /^[0-9a-f]{16}$/);
  assert.deepEqual(report, simulateOnLinux(...words), words.join(" "));
}

test("every shipped replay ends with the hash and the report that it has on Linux", async (t) => {
  const page = await openCommands(t);
  const replays = shipped(REPLAY);
  assert.ok(replays.length > 60);
  for (const replay of replays) {
    await compare(page, replay.replace(REPLAY, ".json"), "--replay", replay);
  }
  t.diagnostic(`${replays.length} replays`);
});

test("brawls end as they do on Linux, played by a replay or by nobody", async (t) => {
  const page = await openCommands(t);
  await page.evaluate(
    ([path, text]) => {
      window.program.FS.mkdirTree("/tests/levels");
      window.program.FS.writeFile(path, text);
    },
    [BRAWL_REPLAY, readFileSync(join(ROOT, BRAWL_REPLAY), "utf8")],
  );
  const arenas = shipped(/^levels\/brawl\/.*\.json$/);
  assert.ok(arenas.length > 0);
  for (const arena of arenas) {
    await compare(page, arena, "--replay", BRAWL_REPLAY);
    await compare(page, arena, "--ticks", "7200", "--seed", "7");
  }
});

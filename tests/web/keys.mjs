import assert from "node:assert/strict";
import { test } from "node:test";
import { address, newPage, photograph } from "./stage.mjs";
import { firstLevel, Visit } from "./visit.mjs";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", jump: "Space" };

async function beginNewSave(visit) {
  await visit.press("Enter", /^screen slots/);
  await visit.press("Enter", /^screen opening/);
  await visit.run(1);
  await visit.press("Enter", /^screen level-select/);
}

/** On the map. Returns the name of the last level that is open. */
async function goToEndOfRoad(visit) {
  await visit.page.keyboard.press("ArrowUp");
  await visit.run(1);
  return visit.selected;
}

test("keys win the first level, and the win is still there after a reload", async (t) => {
  const level = firstLevel();
  const visit = await Visit.begin(t);
  const { keyboard } = visit.page;
  await beginNewSave(visit);
  assert.equal(await goToEndOfRoad(visit), level.following[0]);
  await visit.choose(level.name, "ArrowLeft");
  await visit.until(/^screen play/, 1);
  await visit.follow(level.replay, {
    down: (button) => keyboard.down(KEYS[button]),
    up: (button) => keyboard.up(KEYS[button]),
  });
  const [, hash] = await visit.until(/^result .* hash (\w+)/);
  assert.equal(hash, level.hash);
  await visit.until(/^screen results/);

  await visit.reload();
  await visit.press("Enter", /^screen slots/);
  await visit.press("Enter", /^screen level-select/);
  assert.equal(await goToEndOfRoad(visit), level.following[1]);
  await visit.run(30);
  await photograph(visit.page, "map-after-reload");
  const kept = await visit.page.evaluate(() => Object.keys(localStorage).join(" "));
  assert.match(kept, /slot-1-ghosts/);
});

test("a setting is still as it was left after a reload", async (t) => {
  const visit = await Visit.begin(t);
  const turnVolumeDown = async () => {
    await visit.choose("Settings");
    await visit.press("ArrowDown", /^select Volume/);
    return Number((await visit.press("ArrowLeft", /^choices \S+ (\d+)/))[1]);
  };
  const first = await turnVolumeDown();
  await visit.reload();
  assert.equal(await turnVolumeDown(), first - 5);
});

test("a Stampede's best seed is still there after a reload", async (t) => {
  const visit = await Visit.begin(t);
  const setOut = async (entry) => {
    await visit.choose("Stampede");
    await visit.until(/^screen stampede/);
    await visit.run(1);
    await visit.choose(entry);
    return (await visit.until(/^seed (\d+)/))[1];
  };
  const seed = await setOut("New run");
  await visit.page.keyboard.down("ArrowRight");
  await visit.until(/^stampede running/);
  await visit.run(60);
  await photograph(visit.page, "stampede");
  await visit.page.keyboard.up("ArrowRight");
  await visit.press("Escape", /^screen pause/);
  await visit.choose("End the run", "ArrowUp");
  await visit.until(/^result score .* new-best/);

  await visit.reload();
  assert.equal(await setOut("Best seed"), seed);
});

test("losing the focus pauses, and no menu offers to quit", async (t) => {
  const visit = await Visit.begin(t);
  await visit.press("ArrowLeft", /^select Settings/);
  await visit.press("ArrowRight", /^select Play/);
  await beginNewSave(visit);
  await visit.press("Enter", /^screen play/);
  // The focus goes to another frame, as it would to another window.
  await visit.page.evaluate(() => {
    document.body.appendChild(document.createElement("iframe")).contentWindow.focus();
  });
  await visit.until(/^screen pause/);
  await visit.page.evaluate(() => window.focus());
  await visit.press("ArrowUp", /^select Map/);
});

test("keys neither scroll the page nor move the focus, but can reload it", async (t) => {
  const { page } = await Visit.begin(t);
  await page.evaluate(() => {
    window.presses = [];
    addEventListener("keydown", (event) => window.presses.push(event));
  });
  const keys = ["Space", "ArrowDown", "PageDown", "End", "Tab", "Backspace", "Slash"];
  for (const key of [...keys, "Meta+KeyR"]) {
    await page.keyboard.press(key);
  }
  const stopped = await page.evaluate(() =>
    window.presses.filter((event) => event.defaultPrevented).map((event) => event.code),
  );
  assert.deepEqual(stopped, [...keys, "MetaLeft"]);
});

test("F11 asks for the full screen, and again to leave it", async (t) => {
  const visit = await Visit.begin(t);
  for (const wanted of [true, false]) {
    await visit.page.evaluate(() => {
      window.changed = new Promise((done) => document.addEventListener("fullscreenchange", done));
    });
    await visit.page.keyboard.press("F11");
    await visit.run(1);
    await visit.page.evaluate(() => window.changed);
    assert.equal(await visit.page.evaluate(() => Boolean(document.fullscreenElement)), wanted);
  }
});

/** Runs in the page, and tells the console of the sound's state and of its first loud sample. */
function listenIn() {
  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...values) {
    const node = create.apply(this, values);
    const ear = this.createAnalyser();
    const samples = new Float32Array(ear.fftSize);
    node.connect(ear);
    console.log(`sound ${this.state}`);
    const timer = setInterval(() => {
      ear.getFloatTimeDomainData(samples);
      if (samples.some((sample) => Math.abs(sample) > 0.01)) {
        console.log("sound heard");
        clearInterval(timer);
      }
    }, 20);
    return node;
  };
}

test("by the browser's own clock, the game runs and its sound starts on the first press", async (t) => {
  const page = await newPage(t);
  const said = [];
  const hear = (text) => page.waitForEvent("console", (line) => line.text().startsWith(text));
  page.on("console", (line) => said.push(line.text()));
  await page.addInitScript(listenIn);
  await Promise.all([hear("window "), page.goto(`${address()}?narrate`)]);
  assert.deepEqual(said.filter((line) => line.startsWith("sound")), ["sound suspended"]);

  await Promise.all([hear("sound heard"), hear("screen slots"), page.keyboard.press("Enter")]);
});

// The game in a page whose clock only the test moves, so a slow machine plays as a quick one does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { address, newPage, ROOT } from "./stage.mjs";

const MOST_TICKS_IN_A_FRAME = 6;
// A wait fails once both have passed: dropping and storing go by the real clock.
const PATIENCE_FRAMES = 300;
const PATIENCE_MILLISECONDS = 20_000;

/** Runs in the page, before its own scripts. */
function takeOverTheClock() {
  const lines = [];
  let waiting = [];
  let ticks = 0;
  console.log = (line) => lines.push(line);
  // Frames fall between two ticks, where rounding cannot move a tick into another frame.
  performance.now = () => 1000 + (ticks > 0 ? ticks + 0.5 : 0) * (1000 / 60);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = (length) => {
    const due = waiting;
    waiting = [];
    ticks += length;
    due.forEach((callback) => callback(performance.now()));
    return lines.splice(0);
  };
}

/** Runs in the page. The game then draws as it does for most players, and not by itself. */
function passForAGpu() {
  const { getParameter } = WebGLRenderingContext.prototype;
  const DEVICE_NAME = 0x9246;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === DEVICE_NAME ? "A graphics card" : getParameter.call(this, name);
  };
}

export class Visit {
  /** All that the game has narrated since the page was loaded. */
  lines = [];
  #read = 0;

  static async begin(test, options, prepare = () => {}) {
    const page = await newPage(test, options);
    await page.context().addInitScript(takeOverTheClock);
    await page.context().addInitScript(passForAGpu);
    await page.addInitScript(prepare);
    return Visit.in(page);
  }

  static async in(page) {
    const visit = Object.assign(new Visit(), { page });
    await page.goto(`${address()}?narrate`);
    await visit.#arrive();
    return visit;
  }

  async #arrive() {
    await this.page.waitForFunction(
      () => document.querySelector("#cover").hidden || !document.querySelector("#failure").hidden,
      null,
      { polling: 50 },
    );
    assert.equal(await this.failure(), "");
    this.lines = [];
    this.#read = 0;
    await this.until(/^screen title/);
  }

  async reload() {
    await this.page.reload();
    await this.#arrive();
  }

  failure() {
    return this.page.evaluate(() => {
      const panel = document.querySelector("#failure");
      return panel.hidden ? "" : panel.textContent;
    });
  }

  async run(ticks) {
    for (; ticks > 0; ticks -= MOST_TICKS_IN_A_FRAME) {
      const length = Math.min(ticks, MOST_TICKS_IN_A_FRAME);
      this.lines.push(...(await this.page.evaluate((n) => window.runFrame(n), length)));
    }
  }

  /** Runs frames until the game says this, after whatever was last waited for. */
  async until(pattern, ticksInAFrame = MOST_TICKS_IN_A_FRAME) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    for (let frames = 0; frames < PATIENCE_FRAMES || Date.now() < deadline; frames++) {
      const found = this.lines.findIndex((line, i) => i >= this.#read && pattern.test(line));
      if (found >= 0) {
        this.#read = found + 1;
        return this.lines[found].match(pattern);
      }
      await this.run(ticksInAFrame);
    }
    const last = this.lines.slice(-15).join("\n");
    assert.fail(`The game never said ${pattern}. Its last words:\n${last}\n${await this.failure()}`);
  }

  async press(key, pattern, ticksInAFrame) {
    await this.page.keyboard.press(key);
    return this.until(pattern, ticksInAFrame);
  }

  get selected() {
    return this.lines.findLast((line) => line.startsWith("select ")).slice("select ".length);
  }

  /** Goes along the menu until this is selected, and chooses it. */
  async choose(label, key = "ArrowRight") {
    for (let tries = 0; tries < 12 && this.selected !== label; tries++) {
      await this.page.keyboard.press(key);
      await this.run(1);
    }
    assert.equal(this.selected, label);
    await this.page.keyboard.press("Enter");
  }

  /** Drags files from outside the browser, and lets go over the page. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  /** Holds each of a replay's buttons for as many ticks as it did. Call before the first tick. */
  async follow(replay, hands) {
    let held = [];
    for (const [ticks, names] of [...JSON.parse(readFileSync(replay)).inputs, [0, ""]]) {
      const wanted = names.split(" ").filter(Boolean);
      for (const button of held.filter((name) => !wanted.includes(name))) {
        await hands.up(button);
      }
      for (const button of wanted.filter((name) => !held.includes(name))) {
        await hands.down(button);
      }
      held = wanted;
      await this.run(ticks);
    }
  }
}

/** The report of the Linux build. */
export function simulateOnLinux(...words) {
  const options = { cwd: ROOT, maxBuffer: 1 << 26 };
  return JSON.parse(execFileSync(join(ROOT, "build/pecking-order"), ["sim", ...words], options));
}

export function firstLevel() {
  const campaign = JSON.parse(readFileSync(join(ROOT, "levels/campaign.json")));
  const [level, ...later] = campaign.worlds[0].levels.map((path) => join(ROOT, "levels", path));
  const nameOf = (path) => JSON.parse(readFileSync(path)).name;
  const replay = level.replace(/\.json$/, ".replay.json");
  const { hash } = simulateOnLinux(level, "--replay", replay);
  return { name: nameOf(level), following: later.map(nameOf), replay, hash };
}

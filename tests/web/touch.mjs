import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { photograph, ROOT } from "./stage.mjs";
import { firstLevel, Visit } from "./visit.mjs";

const NAMES = { left: "←", right: "→", down: "↓", jump: "Jump" };

/** Fingers that land where the game has last said that a button is. */
async function handsOf(visit) {
  const session = await visit.page.context().newCDPSession(visit.page);
  const fingers = new Map();
  let nextId = 0;
  const hands = {
    async down(name, [x, y] = placeOf(visit, NAMES[name] ?? name)) {
      fingers.set(name, { id: nextId++, x, y });
      const touchPoints = [...fingers.values()];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    },
    async up(name) {
      const touchPoints = [fingers.get(name)];
      fingers.delete(name);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    },
    async tap(name, place) {
      await hands.down(name, place);
      await hands.up(name);
    },
  };
  return hands;
}

function placeOf(visit, name) {
  const line = visit.lines.findLast((said) => said.startsWith(`button ${name} `));
  assert.ok(line, `The game shows no button ${name}.`);
  return line.split(" ").slice(-2).map(Number);
}

async function tapEntry(visit, hands, label) {
  await visit.until(new RegExp(`^button ${label} `));
  await hands.tap(label);
}

test("fingers alone go through the menus and win the first level", async (t) => {
  const level = firstLevel();
  const visit = await Visit.begin(t, { hasTouch: true, viewport: { width: 520, height: 240 } });
  const hands = await handsOf(visit);
  await visit.run(12);
  assert.ok(!visit.lines.some((line) => line.startsWith("button")));
  await hands.tap("the sky", [20, 20]);
  await tapEntry(visit, hands, "Play");
  await visit.until(/^screen slots/);
  await tapEntry(visit, hands, (await visit.until(/^select (.*)/))[1]);
  await visit.until(/^screen opening/);
  await visit.run(1);
  await hands.tap("the film", [200, 100]);
  await tapEntry(visit, hands, level.name);
  await visit.until(/^screen play/, 1);

  await visit.follow(level.replay, hands);
  assert.ok(visit.lines.includes("input right jump"));
  assert.equal((await visit.until(/^result .* hash (\w+)/))[1], level.hash);
  await tapEntry(visit, hands, "Next level");
  await visit.until(/^screen play/);
});

test("a phone has a button for each form, and can pause and go back", async (t) => {
  const viewport = { width: 844, height: 390 };
  const phone = { hasTouch: true, isMobile: true, viewport, deviceScaleFactor: 1.5 };
  const visit = await Visit.begin(t, phone);
  const hands = await handsOf(visit);
  await visit.drop(join(ROOT, "tests/app/campaign/five-forms.json"));
  await visit.until(/^tick .* hens 51 /);
  await hands.tap("the sky", [400, 100]);
  await visit.until(/^button Giant/);
  await hands.tap("Tower");
  await visit.until(/^form tower built/);
  await hands.down("Jump");
  await visit.run(6);
  await photograph(visit.page, "phone");
  await hands.up("Jump");

  await hands.tap("Pause");
  await visit.until(/^screen pause/);
  await visit.run(18);
  await photograph(visit.page, "phone-paused");
  await hands.tap("Back");
  await visit.until(/^screen play/);
});

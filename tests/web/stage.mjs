// A plain static server on localhost, and Chromium. scripts/test-web names the browser and builds.
import assert from "node:assert/strict";
import { mkdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SITE = join(ROOT, "build-web/site");
const PICTURES = join(ROOT, "build-web/screenshots");
const SUB_PATH = "/games/hen%20house/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const { chromium } = createRequire(join(ROOT, "web/"))("playwright-core");

async function serve(request, response) {
  const path = request.url.split("?")[0];
  const name = path.slice(SUB_PATH.length) || "index.html";
  const isOurs = path.startsWith(SUB_PATH) && /^[\w.-]+$/.test(name);
  const body = isOurs && (await readFile(join(SITE, name)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
  });
  response.end(body || "");
}

const server = createServer(serve);
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-quic",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
    ],
  });
});

after(async () => {
  await browser?.close();
  server.close();
  server.closeAllConnections();
});

export function address() {
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

/** A page of a browser that has never seen the game. It is small, to be quick to draw. */
export async function newPage(test, options = {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
  context.setDefaultTimeout(180_000);
  const errors = [];
  context.on("weberror", (report) => errors.push(report.error().message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors.slice(0, 3), [], "The page threw.");
  });
  return context.newPage();
}

export async function photograph(page, name) {
  await mkdir(PICTURES, { recursive: true });
  await page.screenshot({ path: join(PICTURES, `${name}.png`) });
}

// One process, so that the tests share one browser.
import "./hashes.mjs";
import "./keys.mjs";
import "./touch.mjs";
import "./drops.mjs";
import "./page.mjs";

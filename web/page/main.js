// Loads the game and runs it, a step for each frame of the display.
import { element, showFailure, showProgress, uncover } from "./cover.js";
import { Drops } from "./drops.js";
import { Game } from "./game.js";
import { mindFullScreen, mindInput } from "./manners.js";
import { prepareSound } from "./sound.js";
import { isOurs, Store } from "./storage.js";

const STORE_EVERY_MILLISECONDS = 500;

const canvas = element("#canvas");
const sound = prepareSound();
/** Aborted when the game stops, which takes all its listeners away. */
const running = new AbortController();
const { signal } = running;

/**
 * @param {string} heading
 * @param {unknown} cause
 */
function stop(heading, cause) {
  if (!signal.aborted) {
    running.abort();
    void sound?.close();
    showFailure(heading, cause instanceof Error ? cause.message : `${cause}`);
  }
}

/** SDL takes this context over. With the extension, the game can tell whether there is a GPU. */
function preparePicture() {
  /** @type {HTMLCanvasElement} */ (canvas)
    .getContext("webgl", { alpha: false, antialias: false, depth: false })
    ?.getExtension("WEBGL_debug_renderer_info");
}

/**
 * Returns what to call when the page may be about to go.
 * @param {Game} game
 * @param {Store} store
 */
function keepStoring(game, store) {
  let told = "";
  const update = () => {
    const trouble = store.update();
    if (trouble !== told) {
      game.tellOfStorage((told = trouble));
    }
  };
  const timer = setInterval(update, STORE_EVERY_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => {
    game.save();
    update();
  };
}

/**
 * @param {Game} game
 * @param {() => void} saveAll
 */
function mindEndings(game, saveAll) {
  addEventListener("pagehide", saveAll, { signal });
  document.addEventListener("visibilitychange", saveAll, { signal });
  addEventListener("beforeunload", (event) => game.hasUnsavedLevel && event.preventDefault(), {
    signal,
  });
  canvas.addEventListener("webglcontextlost", () => {
    saveAll();
    stop("The picture was lost", "The browser has taken the graphics card away from this page.");
  }, { signal });
  // Playing on here would write an older save over the newer one.
  addEventListener("storage", (event) => {
    if (isOurs(event)) {
      stop("The game is open in another tab", "It has saved there. Reload to go on from that here.");
    }
  });
}

/**
 * @param {Game} game
 * @param {Store} store
 */
function run(game, store) {
  const followFullScreen = mindFullScreen(game);
  const frame = () => {
    if (signal.aborted) {
      return;
    }
    try {
      game.step();
      followFullScreen();
      requestAnimationFrame(frame);
    } catch (error) {
      store.update();
      stop("The game has stopped", error);
    }
  };
  uncover();
  frame();
}

try {
  mindInput(canvas);
  preparePicture();
  const game = await Game.load(canvas, sound, showProgress);
  const store = new Store(game.files);
  store.restore();
  game.open(new URLSearchParams(location.search).has("narrate"));
  mindEndings(game, keepStoring(game, store));
  const drops = new Drops(game);
  addEventListener("drop", (event) => drops.take(event));
  run(game, store);
} catch (error) {
  stop("The game did not load", error);
}

// Who gets which keys and clicks, and what the window does. SDL keeps every other key from the
// browser, so none scrolls the page or moves the focus.
import { closeNotice, hasNotice, isCovered } from "./cover.js";

/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  const reloads = (event.ctrlKey || event.metaKey) && event.code === "KeyR";
  return reloads || event.code === "F12";
}

/** @param {KeyboardEvent} event */
function screenKey(event) {
  if (hasNotice() && (event.code === "Escape" || event.code === "Enter")) {
    closeNotice();
    event.stopImmediatePropagation();
  } else if (hasNotice() || isCovered() || isTheBrowsers(event)) {
    event.stopImmediatePropagation();
  }
}

/**
 * Call before the game starts, so as to hear events before SDL does.
 * @param {HTMLElement} canvas
 */
export function mindInput(canvas) {
  addEventListener("keydown", screenKey, true);
  addEventListener("keypress", screenKey, true);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // In a frame of another page, a click that SDL has taken would not bring the keys with it.
  canvas.addEventListener("pointerdown", () => focus());
  // Otherwise the browser leaves the page to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => event.preventDefault());
  // A phone may put a page away without taking the focus from it.
  document.addEventListener("visibilitychange", () => {
    dispatchEvent(new FocusEvent(document.hidden ? "blur" : "focus"));
  });
}

/**
 * Returns what to call after each frame. The browser may refuse, or leave full screen by itself.
 * @param {import("./game.js").Game} game
 */
export function mindFullScreen(game) {
  let known = false;
  const note = () => (game.fullScreen = known = Boolean(document.fullscreenElement));
  const change = async () =>
    known ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  document.addEventListener("fullscreenchange", note);
  return () => {
    if (game.fullScreen !== known) {
      known = !known;
      change().catch(note);
    }
  };
}

// A browser keeps a page silent until the player has pressed something on it.

// The mixer's own, so that the browser resamples and the game need not.
const MIX_RATE = 44100;

/** The context for SDL to play through, if there is one to be had. */
export function prepareSound() {
  if (typeof AudioContext === "undefined") {
    return undefined;
  }
  const context = new AudioContext({ sampleRate: MIX_RATE });
  // A finger counts as a press only when it is lifted.
  for (const press of ["keydown", "mousedown", "touchend"]) {
    addEventListener(press, () => context.state === "closed" || context.resume(), true);
  }
  // A hidden page gets no frames, and so no more music.
  document.addEventListener("visibilitychange", () => {
    if (context.state !== "closed") {
      void (document.hidden ? context.suspend() : context.resume());
    }
  });
  return context;
}

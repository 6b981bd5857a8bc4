// Plays a level that is dropped on the page. A map's tilesets can be dropped with it.
import { closeNotice, isCovered, showNotice } from "./cover.js";

// One byte past the game's limit is enough for it to refuse a file.
const MOST_BYTES = 64 * 1024 * 1024 + 1;
const ONLY_A_PART = /\.(tsx|tsj|tx|tj|ldtkl|png)$/i;

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
async function read(file) {
  try {
    return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    throw new Error(`${file.name}: cannot be read. Drop files, not a folder.`);
  }
}

export class Drops {
  #game;
  /** Each drop has its own folder, or the game would take it for a save of the level in play. */
  #count = 0;
  /** @type {string[]} */
  #inPlay = [];

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {File[]} files */
  async #play(files) {
    const folder = `/dropped/${++this.#count}/`;
    const contents = await Promise.all(files.map(read));
    const paths = files.map((file) => folder + file.name);
    this.#game.files.mkdirTree(folder);
    paths.forEach((path, i) => this.#game.files.writeFile(path, contents[i]));

    const plays = this.#game.play(paths.find((path) => !ONLY_A_PART.test(path)) ?? paths[0]);
    for (const path of new Set(plays ? this.#inPlay : paths)) {
      this.#game.files.unlink(path);
    }
    if (!plays) {
      throw new Error(this.#game.complaint.replaceAll(folder, ""));
    }
    this.#inPlay = paths;
  }

  /** @param {DragEvent} event */
  take(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0 && !isCovered()) {
      closeNotice();
      focus();
      this.#play(files).catch((/** @type {Error} */ error) => {
        showNotice("That level cannot be played", error.message);
      });
    }
  }
}

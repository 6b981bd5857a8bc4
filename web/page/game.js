// The running game, through the functions of src/web/page.h.
import { loadProgram } from "./program.js";

export class Game {
  /** @type {string[]} What the program has said on standard error during the last call. */
  #complaints;
  #program;
  #handle = 0;

  /**
   * @param {import("./program.js").Program} program
   * @param {string[]} complaints
   */
  constructor(program, complaints) {
    this.#program = program;
    this.#complaints = complaints;
  }

  /**
   * Makes its files ready. `open` then starts it.
   * @param {HTMLElement} canvas
   * @param {AudioContext | undefined} audioContext
   * @param {(share: number) => void} onProgress
   */
  static async load(canvas, audioContext, onProgress) {
    /** @type {string[]} */
    const complaints = [];
    const printErr = (/** @type {string} */ line) => {
      console.warn(line);
      complaints.push(line);
    };
    const program = await loadProgram({ canvas, SDL2: { audioContext }, printErr }, onProgress);
    return new Game(program, complaints);
  }

  get files() {
    return this.#program.FS;
  }

  /** Why the last call failed. */
  get complaint() {
    return this.#complaints.join("\n");
  }

  /**
   * @param {string} name
   * @param {...(number | boolean | string)} values
   */
  #call(name, ...values) {
    this.#complaints.length = 0;
    const types = values.map((value) => typeof value);
    return this.#program.ccall(name, "number", types, values);
  }

  /** @param {boolean} narrate */
  open(narrate) {
    this.#handle = this.#call("page_open", narrate);
    if (!this.#handle) {
      throw new Error(this.complaint);
    }
  }

  step() {
    if (!this.#call("page_step", this.#handle)) {
      throw new Error(this.complaint);
    }
  }

  save() {
    this.#call("page_save", this.#handle);
  }

  get hasUnsavedLevel() {
    return this.#call("page_has_unsaved_level", this.#handle) !== 0;
  }

  /** @param {string} trouble or "" when it is over */
  tellOfStorage(trouble) {
    this.#call("page_tell_of_storage", this.#handle, trouble);
  }

  /** @param {string} path */
  play(path) {
    return this.#call("page_play", this.#handle, path) !== 0;
  }

  get fullScreen() {
    return this.#call("page_wants_full_screen", this.#handle) !== 0;
  }

  set fullScreen(fullScreen) {
    this.#call("page_note_full_screen", this.#handle, fullScreen);
  }
}

// Keeps a copy of the game's preference folder in localStorage, one item for each file. Unlike
// IndexedDB it writes at once, so a page that is being closed loses nothing.

// SDL_GetPrefPath makes its folders here.
const FOLDER = "/libsdl";
// A site's pages all share one store.
const KEY_PREFIX = "pecking-order:";

const FULL = "Its storage is full. The game will keep trying, until this page is closed.";
const REFUSED = "It does not let this page store anything. Progress lasts until the page is closed.";

/** @param {unknown} error */
function troubleOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
}

/** @param {StorageEvent} event */
export function isOurs(event) {
  return event.key?.startsWith(KEY_PREFIX) ?? false;
}

export class Store {
  #files;
  /** @type {Map<string, string>} The stamp that each file had when it was last copied. */
  #copied = new Map();
  /** A store that could not be read is never written: it may hold more than the game has seen. */
  #unread = true;

  /** @param {import("./program.js").Files} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(FOLDER);
  }

  /**
   * @param {string} folder
   * @returns {[path: string, stamp: string][]}
   */
  #list(folder) {
    const names = this.#files.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.flatMap((name) => {
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.#files.stat(path);
      return this.#files.isDir(mode) ? this.#list(path) : [[path, `${ino} ${size} ${+mtime}`]];
    });
  }

  /** Fills the folder. If it cannot, `update` says so. */
  restore() {
    try {
      const items = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
      for (const [key, text] of items) {
        const path = FOLDER + key.slice(KEY_PREFIX.length);
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files.writeFile(path, text);
      }
      this.#copied = new Map(this.#list(FOLDER));
      this.#unread = false;
    } catch (error) {
      console.warn(error);
    }
  }

  /**
   * @param {string} path
   * @param {string | undefined} stamp none for a file that has gone
   */
  #copy(path, stamp) {
    const key = KEY_PREFIX + path.slice(FOLDER.length);
    if (stamp) {
      localStorage.setItem(key, this.#files.readFile(path, { encoding: "utf8" }));
      this.#copied.set(path, stamp);
    } else {
      localStorage.removeItem(key);
      this.#copied.delete(path);
    }
  }

  /** Copies what has changed, as far as it can. Returns what is wrong, or "". */
  update() {
    if (this.#unread) {
      return REFUSED;
    }
    const present = new Map(this.#list(FOLDER));
    let trouble = "";
    for (const path of new Set([...this.#copied.keys(), ...present.keys()])) {
      try {
        if (present.get(path) !== this.#copied.get(path)) {
          this.#copy(path, present.get(path));
        }
      } catch (error) {
        trouble = troubleOf(error);
      }
    }
    return trouble;
  }
}

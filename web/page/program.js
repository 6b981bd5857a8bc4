// Starts the WebAssembly program, and names the parts of Emscripten's runtime that the page uses.
import { addressOf, download } from "./download.js";

/**
 * @typedef {object} Files The program's file system, which is in memory.
 * @property {(folder: string) => string[]} readdir
 * @property {(path: string) => {mode: number, ino: number, size: number, mtime: Date}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(folder: string) => void} mkdirTree
 * @property {(path: string, options: {encoding: "utf8"}) => string} readFile
 * @property {(path: string, content: string | Uint8Array) => void} writeFile
 * @property {(path: string) => void} unlink
 *
 * @typedef {object} Program
 * @property {Files} FS
 * @property {(name: string, result: "number", types: string[], values: unknown[]) => number} ccall
 */

/**
 * @param {object} settings for Emscripten's runtime
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Program>}
 */
export async function loadProgram(settings, onProgress) {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has no WebAssembly, or has it turned off.");
  }
  const [{ wasm, data }, runtime] = await Promise.all([
    download(onProgress),
    import(addressOf("pecking-order.js")),
  ]);
  return runtime.default({ ...settings, wasmBinary: wasm, getPreloadedPackage: () => data });
}

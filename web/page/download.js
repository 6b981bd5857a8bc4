// Fetches the program and its data. The build has written their sizes into the page, because a
// host that compresses them does not say how large they will be.

const build = document.documentElement.dataset;

/** @param {string} name */
export function addressOf(name) {
  return new URL(`${name}?${build.mark}`, import.meta.url).href;
}

/**
 * @param {string} name
 * @param {number} size
 * @param {(bytes: number) => void} onArrival
 */
async function fetchWhole(name, size, onArrival) {
  const response = await fetch(addressOf(name));
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(piece, next) {
      onArrival(piece.length);
      next.enqueue(piece);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== size) {
    throw new Error(`${bytes.byteLength} bytes came in place of ${size}`);
  }
  return bytes;
}

/** @param {(share: number) => void} onProgress */
export async function download(onProgress) {
  const wasmSize = Number(build.wasmBytes);
  const dataSize = Number(build.dataBytes);
  let arrived = 0;
  /** @type {(name: string, size: number) => Promise<ArrayBuffer>} */
  const get = (name, size) =>
    fetchWhole(name, size, (bytes) => {
      arrived += bytes;
      onProgress(Math.min(arrived / (wasmSize + dataSize), 1));
    }).catch((/** @type {Error} */ error) => {
      throw new Error(`${name} could not be fetched: ${error.message}.`);
    });
  const [wasm, data] = await Promise.all([
    get("pecking-order.wasm", wasmSize),
    get("pecking-order.data", dataSize),
  ]);
  return { wasm, data };
}

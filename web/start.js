// Downloads the program with a progress bar, and starts it.

import { makeHost } from "./host.js?@BUILD@";
import init from "./sweeplab.js?@BUILD@";

/** @type {HTMLProgressElement} */
const progress = document.getElementById("progress");
const [status, cover, canvas] = ["status", "cover", "canvas"].map((id) => document.getElementById(id));
const isFramed = window.top !== window;

/** @param {string} cause */
function failed(cause) {
  [status.textContent, progress.hidden, cover.hidden] = [cause, true, false];
  document.body.inert = false;
}

/**
 * The program is stored compressed, as not every host compresses it.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch(new URL("sweeplab.wasm.gz?@BUILD@", import.meta.url));
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    progress.value += read.value.length;
    status.textContent = `Loading sweeplab: ${megabytes(progress.value)} of ${megabytes(progress.max)} MB`;
  }
  // Some hosts label it as compressed, and then the browser has unpacked it already.
  const [stream, isPacked] = [new Blob(chunks).stream(), chunks[0]?.[0] === 0x1f];
  const unpacked = isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

function started() {
  cover.hidden = true;
  document.body.inert = false;
  if (!isFramed) canvas.focus();
}

try {
  // The program focuses a field as it starts, which would take the keyboard from the page around this one.
  document.body.inert = isFramed;
  const compiling = WebAssembly.compileStreaming(download());
  const [program, host] = await Promise.all([compiling, makeHost(compiling)]);
  globalThis.host = { ...host, failed, started, isFramed: () => isFramed };
  await init({ module_or_path: program });
} catch (error) {
  failed(`sweeplab could not be loaded: ${error.message}. Reload the page to try again.`);
}

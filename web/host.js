// What the program needs from a browser. `src/app/platform/browser/host.rs` is the other half.

import { makeClipboard } from "./clipboard.js?@BUILD@";
import { shareInput } from "./embed.js?@BUILD@";
import { openStorage } from "./storage.js?@BUILD@";

const MAX_BYTES = 256 * 1024 * 1024;
/** Keys that are the program's, which the browser would also act on. */
const PLAIN_KEYS = ["F1", "F5", "PageUp", "PageDown", "Home", "End"];
const CONTROL_KEYS = ["e", "i", "k", "y", "."];

/**
 * Hands the program a file, whose `text` is its name; or words to show.
 * @typedef {(kind: "file" | "notice" | "problem", text: string, bytes: Uint8Array) => void} Deliver
 */

/**
 * Runs `reader.js` on one file at a time.
 * @param {WebAssembly.Module} program
 * @returns {object}
 */
function makeReader(program) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {{ message?: Uint8Array, problem?: string } | undefined} */
  let answer;
  return {
    /** @param {string} name @param {Uint8Array} bytes */
    startWorker(name, bytes) {
      worker = new Worker(new URL("reader.js?@BUILD@", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => (answer ??= data);
      worker.onerror = () => (answer ??= { problem: "the part of sweeplab that reads long files did not load" });
      worker.postMessage({ program, name, bytes }, [bytes.buffer]);
    },
    stopWorker() {
      worker.terminate();
      worker.onmessage = worker.onerror = answer = undefined;
    },
    workerMessage: () => answer?.message,
    workerProblem: () => answer?.problem,
    nameToRead: () => undefined,
  };
}

/** @param {Promise<WebAssembly.Module>} program @returns {Promise<object>} */
export async function makeHost(program) {
  const canvas = document.getElementById("canvas");
  const embed = new URLSearchParams(location.hash.slice(1)).get("embed") ?? undefined;
  if (embed !== undefined) shareInput(canvas);
  /** @type {Deliver} */
  let deliver = () => {};
  /** @type {import("./clipboard.js").Tell} */
  const tell = (kind, text) => deliver(kind, text, new Uint8Array());
  const complain = (/** @type {string} */ problem) => tell("problem", problem);
  const storage = embed === undefined ? await openStorage(complain) : {};

  let isAtRisk = false;
  addEventListener("beforeunload", (event) => {
    if (isAtRisk || storage.hasFailed?.()) event.preventDefault();
  });

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file || embed !== undefined) return;
    if (file.size > MAX_BYTES) return complain(`${file.name}: this is past the limit of 256 MB for a file`);
    try {
      deliver("file", file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      complain(`${file.name} could not be read; it may be a folder`);
    }
  }

  /** @param {DragEvent} event */
  async function takeDropped(event) {
    for (const file of [...event.dataTransfer.files]) await take(file);
  }

  function followLink() {
    if (embed !== undefined || !/^#(scene|lecture)=/.test(location.hash)) return;
    deliver("file", "", new TextEncoder().encode(location.hash));
    // Otherwise a reload would open it again, over whatever the visitor has made of it since.
    history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {KeyboardEvent} event */
  function keepKey(event) {
    const isTyping = event.target.matches("input, textarea");
    const isOurs = event.ctrlKey || event.metaKey ? CONTROL_KEYS.includes(event.key.toLowerCase()) : PLAIN_KEYS.includes(event.key);
    if (isOurs && !isTyping) event.preventDefault();
  }

  return {
    ...storage,
    ...makeClipboard(tell),
    ...makeReader(await program),
    canvas: () => canvas,
    embedded: () => embed,
    fragment: () => location.hash,
    site: () => location.origin + location.pathname,

    /** @param {Deliver} listener */
    listen(listener) {
      deliver = listener;
      addEventListener("keydown", keepKey, { capture: true });
      addEventListener("drop", takeDropped, { capture: true });
      addEventListener("hashchange", () => {
        const isEmbedded = new URLSearchParams(location.hash.slice(1)).has("embed");
        if (isEmbedded || embed !== undefined) location.reload();
        else followLink();
      });
      followLink();
    },

    pickFile() {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = () => take(input.files[0]);
      input.click();
    },

    /** @param {string} name @param {Uint8Array} bytes */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {boolean} on */
    setFullscreen(on) {
      // Where that is refused, the presentation fills the page.
      (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
    },
    setAtRisk: (/** @type {boolean} */ is) => void (isAtRisk = is),
    isFullscreen: () => Boolean(document.fullscreenElement),
  };
}

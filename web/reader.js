// A worker that reads one long file with its own copy of the program, so that the page goes on answering.

import init from "./sweeplab.js?@BUILD@";

/** @param {MessageEvent<{ program: WebAssembly.Module, name: string, bytes: Uint8Array }>} message */
onmessage = async ({ data: { program, name, bytes } }) => {
  globalThis.host = {
    nameToRead: () => name,
    bytesToRead: () => bytes,
    post: (/** @type {Uint8Array} */ message) => postMessage({ message }, [message.buffer]),
    failed: (/** @type {string} */ problem) => postMessage({ problem }),
  };
  await init({ module_or_path: program }).catch((error) => host.failed(error.message));
};

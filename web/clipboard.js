// Copying, which a browser may refuse. On plain HTTP it has no clipboard at all.

/** @typedef {(kind: "notice" | "problem", text: string) => void} Tell */

/** Shows a text, selected, for the visitor to copy. @param {string} text */
function offerByHand(text) {
  /** @type {HTMLDialogElement} */
  const dialog = document.getElementById("by-hand");
  const field = dialog.querySelector("textarea");
  field.value = text;
  dialog.showModal();
  field.select();
  field.scrollTop = 0;
}

/** @param {Uint8Array} rgba @param {number} width @returns {Promise<Blob>} */
function toPng(rgba, width) {
  const picture = new ImageData(new Uint8ClampedArray(rgba), width);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d").putImageData(picture, 0, 0);
  return canvas.convertToBlob();
}

/** Each `notice` is told only once the browser has taken the copy. @param {Tell} tell @returns {object} */
export function makeClipboard(tell) {
  return {
    /** @param {string} text @param {string} notice */
    async copyText(text, notice) {
      try {
        await navigator.clipboard.writeText(text);
        tell("notice", notice);
      } catch {
        offerByHand(text);
      }
    },

    /** @param {Uint8Array} rgba @param {number} width @param {string} notice */
    async copyPicture(rgba, width, notice) {
      try {
        await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(rgba, width) })]);
        tell("notice", notice);
      } catch {
        tell("problem", "The browser did not let the picture be copied. Export it instead.");
      }
    },
  };
}

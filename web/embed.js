// An embedded page is a guest: the wheel, upward and downward swipes and Tab stay with the page around it.

/** How far a finger must go sideways to drag, in pixels. */
const DRAG_START = 10;

/** @param {HTMLCanvasElement} canvas */
export function shareInput(canvas) {
  const keepFromProgram = (/** @type {string} */ type, /** @type {(event: Event) => boolean} */ when) =>
    addEventListener(type, (event) => when(event) && event.stopPropagation(), { capture: true, passive: true });
  keepFromProgram("wheel", (event) => !event.ctrlKey);
  keepFromProgram("keydown", (event) => event.key === "Tab");
  // The program's hidden text field would hand the keyboard straight back.
  canvas.addEventListener("focus", () => document.querySelectorAll("input").forEach((field) => (field.tabIndex = -1)));
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) keepFromProgram(type, () => true);
  canvas.style.touchAction = "pan-y pinch-zoom";
  replayTouchesAsMouse(canvas);
}

/**
 * The program hears of a finger only once it has tapped or gone sideways, so that scrolling presses nothing.
 * @param {HTMLCanvasElement} canvas
 */
function replayTouchesAsMouse(canvas) {
  /** @type {PointerEvent | undefined} */
  let start;
  /** @type {PointerEvent | undefined} */
  let dragged;
  const replay = (/** @type {string} */ type, /** @type {PointerEvent} */ { clientX, clientY }) =>
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  const onTouch = (/** @type {string} */ type, /** @type {(event: PointerEvent) => void} */ act) => {
    const listener = (/** @type {PointerEvent} */ event) => {
      if (event.pointerType !== "touch") return;
      event.stopPropagation();
      if (event.isPrimary) act(event);
    };
    addEventListener(type, listener, { capture: true });
  };
  const press = () => {
    replay("mousemove", start);
    replay("pointerdown", start);
  };
  const release = (/** @type {PointerEvent} */ at) => {
    replay("pointerup", at);
    replay("mouseleave", at);
    dragged = undefined;
  };

  onTouch("pointerdown", (event) => {
    start = event;
    // Or the browser would follow a tap with mouse events of its own.
    event.preventDefault();
  });
  onTouch("pointermove", (event) => {
    const sideways = Math.abs(event.clientX - start.clientX);
    if (!dragged && (sideways < DRAG_START || sideways < Math.abs(event.clientY - start.clientY))) return;
    if (!dragged) press();
    dragged = event;
    replay("mousemove", event);
  });
  onTouch("pointerup", (event) => {
    if (!dragged) press();
    release(event);
  });
  onTouch("pointercancel", () => dragged && release(dragged));
}

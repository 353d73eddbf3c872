// The map's size, by buttons or by pinching, and dragging it. A finger pans by scrolling.
//
// Two sizes matter: the whole map, and the width at which the picture says that it is legible.

import { byId } from "../shared/dom.js";

const STEP = 1.4;
const MOST = 2.5;
/** Below this share of its legible width, the map is too small to aim at. */
const OVERVIEW = 0.5;
const DRAG_PX = 6;

const frame = byId("map");
let [aspect, legible] = [1, 0];
/** The width that was asked for, 0 for the whole map, or null until anything was. */
let wanted = null;
let width = 0;
let pinch = null;
let drag = null;

const whole = () => Math.floor(Math.min(frame.offsetWidth, frame.offsetHeight * aspect));

/** Size and centre the map, if it is of another board than the last. */
export function fitMap() {
  const map = frame.firstChild;
  const { width, height } = map.viewBox.baseVal;
  if (aspect === width / height) return;
  [aspect, legible] = [width / height, Number(map.dataset.legibleWidth ?? width)];
  frame.style.setProperty("--aspect", aspect);
  wanted = null;
  resize();
  frame.scrollTo(
    (frame.scrollWidth - frame.clientWidth) / 2,
    (frame.scrollHeight - frame.clientHeight) / 2,
  );
}

/** Scroll the map, but not the page, until an element of it is in view. */
export function reveal(element) {
  if (!element || width <= whole()) return;
  const [box, view] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const inside =
    box.left >= view.left &&
    box.right <= view.right &&
    box.top >= view.top &&
    box.bottom <= view.bottom;
  if (inside) return;
  frame.scrollBy({
    left: (box.left + box.right - view.left - view.right) / 2,
    top: (box.top + box.bottom - view.top - view.bottom) / 2,
    behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth",
  });
}

function resize() {
  const least = whole();
  const usual = least < OVERVIEW * legible ? legible : 0;
  width = Math.max(least, Math.min(wanted ?? usual, MOST * legible));
  frame.style.setProperty("--width", `${width}px`);
  byId("zoom").dataset.close = width >= legible && width > least;
  byId("zoom-out").disabled = width === least;
  byId("zoom-in").disabled = width >= MOST * legible;
}

/** Zoom about a point of the screen: by default the middle of the frame. */
function zoomTo(next, about) {
  const [view, map] = [frame, frame.firstChild].map((part) => part.getBoundingClientRect());
  const middle = { x: view.left + view.width / 2, y: view.top + view.height / 2 };
  const { x, y, to = about ?? middle } = about ?? middle;
  wanted = next;
  resize();
  const scale = width / map.width;
  frame.scrollTo(
    (x - map.left) * scale - (to.x - view.left),
    (y - map.top) * scale - (to.y - view.top),
  );
}

function fingers({ touches: [one, other] }) {
  return {
    apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
  };
}

frame.addEventListener("touchstart", (event) => {
  pinch = event.touches.length === 2 ? width / fingers(event).apart : null;
});
frame.addEventListener(
  "touchmove",
  (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    zoomTo(pinch * fingers(event).apart, fingers(event));
  },
  { passive: false },
);

frame.addEventListener("pointerdown", ({ pointerType, button, clientX: x, clientY: y }) => {
  const canDrag = pointerType === "mouse" && button === 0 && width > whole();
  drag = canDrag ? { x, y, left: frame.scrollLeft, top: frame.scrollTop } : null;
});
addEventListener("pointermove", ({ buttons, clientX: x, clientY: y }) => {
  if (!drag || !buttons) return;
  drag.moved ||= Math.hypot(x - drag.x, y - drag.y) > DRAG_PX;
  if (drag.moved) frame.scrollTo(drag.left + drag.x - x, drag.top + drag.y - y);
});
addEventListener("pointerup", () => setTimeout(() => (drag = null)));

// Neither the end of a drag nor a tap on the overview chooses a place. The tap zooms in on it.
frame.addEventListener(
  "click",
  (event) => {
    const isOverview = event.detail > 0 && width < OVERVIEW * legible;
    if (drag?.moved || isOverview) event.stopImmediatePropagation();
    if (drag?.moved || !isOverview) return;
    const view = frame.getBoundingClientRect();
    const to = { x: view.left + view.width / 2, y: view.top + view.height / 2 };
    zoomTo(legible, { x: event.clientX, y: event.clientY, to });
  },
  { capture: true },
);

byId("zoom-in").addEventListener("click", () =>
  zoomTo(Math.max(legible, width * STEP * (width > 0.9 * legible))),
);
byId("zoom-out").addEventListener("click", () => zoomTo(width > STEP * legible ? legible : 0));
new ResizeObserver(() => {
  resize();
  reveal(frame.querySelector("[data-chosen]"));
}).observe(frame, { box: "border-box" });

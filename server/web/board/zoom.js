// Zooming the map, by buttons or by pinching. Panning is the browser's own scrolling.

import { byId } from "../shared/dom.js";

const MOST = 4;
const STEP = 1.4;
const ON_A_PHONE = 1.6;

const frame = byId("map");
let zoom = 1;
let pinch = null;

/** Scroll the map, but not the page, until an element of it is in view. */
export function reveal(element) {
  if (!element) return;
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

/** Zoom about a point of the screen: by default the middle of the frame. */
function zoomTo(wanted, about) {
  const view = frame.getBoundingClientRect();
  const x = about ? about.x - view.left : view.width / 2;
  const y = about ? about.y - view.top : view.height / 2;
  const next = Math.min(Math.max(wanted, 1), MOST);
  const left = ((frame.scrollLeft + x) * next) / zoom - x;
  const top = ((frame.scrollTop + y) * next) / zoom - y;
  zoom = next;
  byId("view").style.setProperty("--zoom", zoom);
  frame.scrollTo(left, top);
  byId("zoom-out").disabled = zoom === 1;
  byId("zoom-in").disabled = zoom === MOST;
}

function fingers({ touches: [one, other] }) {
  return {
    apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
  };
}

frame.addEventListener("touchstart", (event) => {
  pinch = event.touches.length === 2 ? zoom / fingers(event).apart : null;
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
byId("zoom-in").addEventListener("click", () => zoomTo(zoom * STEP));
byId("zoom-out").addEventListener("click", () => zoomTo(zoom / STEP));

zoomTo(matchMedia("(max-width: 600px)").matches ? ON_A_PHONE : 1);

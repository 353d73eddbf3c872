// Puts the service's picture on the page: the map in one place, the players' boards in another.

import { onChange, session } from "../game/session.js";
import { byId, fill, setAttribute } from "../shared/dom.js";
import { fitMap, reveal } from "./zoom.js";

export const PLACES = "[data-route], [data-city], [data-province], [data-table]";

/** For each frame, its parts as the service drew them. */
const mounted = new Map();
let shown = "";
let arrowsShown = "";

/** The element of the map for a `route`, `city` or `province`. */
export const place = (kind, name) =>
  byId("map").querySelector(`[data-${kind}="${CSS.escape(name)}"]`);

/** Make a part of the picture a control, or part of the picture again. Its title names it. */
export function setControl(element, isControl) {
  setAttribute(element, "tabindex", isControl ? "0" : null);
  setAttribute(element, "role", isControl ? "button" : null);
}

/** `listener(element, event)` runs on a click within a part of the page, or on Enter or Space. */
export function onPress(frame, listener) {
  // If the picture was replaced during the press, the click comes to the frame.
  const aim = (event) =>
    (event.target === frame && document.elementFromPoint(event.clientX, event.clientY)) ||
    event.target;
  frame.addEventListener("click", (event) => listener(aim(event), event));
  frame.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key) || event.target === frame) return;
    event.preventDefault();
    return listener(event.target, event);
  });
}

const placeOf = ({ dataset: { route, city, province, table } }) => route ?? city ?? province ?? table;

/**
 * Bring an element that was copied from `old` up to `next`, replacing only the parts that differ.
 * A step changes little, and the rest then keeps its layout, its focus and any press on it.
 */
function update(element, old, next) {
  if (old.isEqualNode(next)) return;
  if (old.nodeName !== next.nodeName || !old.attributes || placeOf(old) !== placeOf(next))
    return element.replaceWith(next.cloneNode(true));
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()]))
    setAttribute(element, name, next.getAttribute(name));
  const [parts, olds, nexts] = [element, old, next].map(({ childNodes }) => [...childNodes]);
  nexts.forEach((part, n) =>
    olds[n] ? update(parts[n], olds[n], part) : element.append(part.cloneNode(true)),
  );
  parts.slice(nexts.length).forEach((part) => part.remove());
}

function mount(frame, parts) {
  const old = mounted.get(frame);
  if (old?.length === parts.length)
    [...frame.children].forEach((element, n) => update(element, old[n], parts[n]));
  else fill(frame, parts.map((part) => part.cloneNode(true)));
  mounted.set(frame, parts);
}

onChange(() => {
  const { svg, tone = "", mapOnly } = session.picture;
  setAttribute(byId("map"), "data-arrows", tone);
  byId("seats").classList.toggle("stale", Boolean(mapOnly));
  if (svg === shown) return;
  shown = svg;
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  const [map, ...seats] = picture.querySelectorAll("[data-map], [data-seat]");
  for (const part of [map, ...seats]) {
    for (const name of ["x", "y", "width", "height"]) part.removeAttribute(name);
  }
  mount(byId("map"), [map]);
  if (!mapOnly) mount(byId("seats"), seats);
  fitMap();
  const arrows = [...byId("map").querySelectorAll("[data-arrow]")];
  const drawn = arrows.map((arrow) => arrow.dataset.arrow).join();
  if (drawn !== arrowsShown) reveal(tone === "advice" ? arrows[0] : arrows.at(-1));
  arrowsShown = drawn;
});

// Puts the service's picture on the page: the map in one place, the players' boards in another.

import { byId, fill, h } from "../shared/dom.js";
import { draw, game, onChange, untilNextChange } from "../game/game.js";
import { reveal } from "./zoom.js";

const listeners = [];
let mounted = "";

/** `listener()` runs whenever the map's elements may have been replaced. */
export const onDrawn = (listener) => listeners.push(listener);

export const seatBoard = (seat) => byId("seats").querySelector(`[data-seat="${seat}"]`);
export const nameOf = (seat) => seatBoard(seat)?.dataset.name ?? `Player ${seat}`;

/** A seat's number in its colour, shaped like a trader or a merchant. */
export function chip(seat, shape = "trader") {
  const element = h("span", { class: `chip ${shape}` }, seat);
  element.style.background = seatBoard(seat)?.dataset.fill;
  element.style.color = seatBoard(seat)?.dataset.ink;
  return element;
}

/** The element of the map for a `route`, `city` or `province`. */
export const place = (kind, name) =>
  byId("map").querySelector(`[data-${kind}="${CSS.escape(name)}"]`);

/** Draw a move that has not been played, until the game changes. */
export async function preview(steps) {
  mount(await draw(game.state.record, steps, untilNextChange()), "advice");
}

export const endPreview = () => mount(game.picture, game.browsing ? "browsed" : "played");

function mount(text, arrows) {
  if (text !== mounted) {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    const [map, ...seats] = picture.querySelectorAll("[data-map], [data-seat]");
    for (const part of [map, ...seats]) {
      for (const name of ["x", "y", "width", "height"]) part.removeAttribute(name);
    }
    fill(byId("map"), map);
    fill(byId("seats"), seats);
    reveal([...map.querySelectorAll("[data-arrow]")].at(-1));
    mounted = text;
  }
  byId("map").dataset.arrows = arrows;
  listeners.forEach((listener) => listener());
}

onChange(endPreview);

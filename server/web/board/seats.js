// The seats' names, colours and tracks, as the picture gives them.

import { callSeats } from "../shared/alerts.js";
import { byId, h, range } from "../shared/dom.js";
import { word } from "../shared/language.js";
import { term } from "../shared/terms.js";

export const seatBoard = (seat) => byId("seats").querySelector(`[data-seat="${seat}"]`);
export const allSeats = () => range(byId("seats").children.length, 1);
export const nameOf = (seat) => seatBoard(seat)?.dataset.name ?? word("seat", Number(seat));

/** The values that each track prints, by its ability. */
export function tracks() {
  const all = [...seatBoard(1).querySelectorAll("[data-ability]")];
  return Object.fromEntries(all.map(({ dataset }) => [dataset.ability, dataset.values.split(" ")]));
}

/** A seat's number in its colour, shaped like a trader or a merchant. */
export function chip(seat, shape, label = seat) {
  const element = h("span", { class: `chip ${term(shape)}` }, label);
  element.style.background = seatBoard(seat)?.dataset.fill;
  element.style.color = seatBoard(seat)?.dataset.ink;
  return element;
}

/** A chip for a button that has a name of its own. Its number is drawn, and is no text. */
export function icon(seat, shape) {
  const element = chip(seat, shape, "");
  element.dataset.number = seat;
  return element;
}

export const named = (seat) => [chip(seat), h("span", { class: "name" }, nameOf(seat))];

/** A table with a column for each seat. A row is its label and then its figures. */
export function seatTable(rows, attributes = {}) {
  const head = (seat) => h("th", { scope: "col", title: nameOf(seat) }, named(seat));
  const line = ([label, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      figures.map((figure) => h("td", {}, figure)),
    );
  const heads = h("tr", {}, h("td"), allSeats().map(head));
  return h("table", { class: "scores", ...attributes }, heads, rows.map(line));
}

callSeats(nameOf);

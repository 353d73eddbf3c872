// Who has won, why the game ended, and the points.

import { nameOf, seatTable } from "../board/seats.js";
import { sentences } from "../board/words.js";
import { h } from "../shared/dom.js";
import { capital, listed, say, word } from "../shared/language.js";
import { term } from "../shared/terms.js";

const CATEGORIES = ["prestige", "abilities", "markers", "table", "cities", "network", "regions"];

export const winners = ({ winners }) =>
  say("winners", { count: winners.length, names: listed(winners.map(nameOf)) });

/** A row for each category that the board has, and one for the total. */
export function scoreRows(scores) {
  const figures = (key) => scores.map((score) => score[key] ?? 0);
  const counted = CATEGORIES.filter((category) => category in scores[0]);
  const rows = counted.map((category) => [
    capital(word("category", category)),
    ...figures(category),
  ]);
  return [...rows, [say("total"), ...figures("total")]];
}

export function scoreSheet({ result: { winners, endings = [] }, scores }) {
  const best = scores[winners[0] - 1].total;
  const tied = scores.flatMap(({ total }, index) => (total === best ? nameOf(index + 1) : []));
  return [
    h("p", {}, sentences(endings.map((ending) => say("ending", { ending: term(ending) })))),
    tied.length > winners.length && h("p", {}, say("tie-break", { names: listed(tied) })),
    seatTable(scoreRows(scores), { class: "scores totalled" }),
  ];
}

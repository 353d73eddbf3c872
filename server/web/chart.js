// The chart of win chances. A click on it goes to that move.

import { s } from "./dom.js";
import { seatBoard } from "./picture.js";
import { term } from "./words.js";

const [WIDTH, HEIGHT] = [330, 120];
const MARGIN = { left: 28, right: 16, top: 8, bottom: 8 };
// Dashes and numbers tell the seats apart without colour.
const DASHES = [null, "7 3", "2 3", "9 3 2 3", "4 4"];
const MARKED = { mistake: 2.5, blunder: 4 };

/** `moves` are reviewed moves out of `total`, and `current` is the index of one, or -1. */
export function chart(moves, total, current, choose) {
  const pitch = (WIDTH - MARGIN.left - MARGIN.right) / Math.max(total - 1, 1);
  const x = (index) => MARGIN.left + pitch * index;
  const y = (chance = 0) => MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - chance);
  const colour = (seat) => seatBoard(seat)?.dataset.fill;

  const rule = (chance) => [
    s("path", { class: "rule", d: `M${MARGIN.left} ${y(chance)}H${WIDTH - MARGIN.right}` }),
    s("text", { x: MARGIN.left - 3, y: y(chance) + 3, "text-anchor": "end" }, `${100 * chance}%`),
  ];
  const curve = (last, index) => {
    const points = moves.map(({ judgement }, n) => `${x(n)},${y(judgement.seats[index].winChance)}`);
    return [
      s("polyline", { points: points.join(" "), stroke: colour(index + 1), "stroke-dasharray": DASHES[index] }),
      s("text", { class: "seat", x: x(moves.length - 1) + 4, y: y(last.winChance) + 3 }, index + 1),
    ];
  };
  const mark = ({ judgement: { seat, seats, verdict } }, n) => {
    const r = MARKED[term(verdict)];
    return r && s("circle", { cx: x(n), cy: y(seats[seat - 1].winChance), r, fill: colour(seat) });
  };
  const click = (event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const index = Math.round((((event.clientX - left) * WIDTH) / width - MARGIN.left) / pitch);
    return choose(moves[Math.min(Math.max(index, 0), moves.length - 1)]);
  };
  return s(
    "svg",
    { id: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Win chances", click },
    [0, 0.5, 1].map(rule),
    current >= 0 && s("path", { class: "cursor", d: `M${x(current)} 0V${HEIGHT}` }),
    moves.at(-1).judgement.seats.map(curve),
    moves.map(mark),
  );
}

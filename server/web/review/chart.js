// The chart of win chances: a band for each seat, stacked in seat order. A click goes to that move.

import { seatBoard } from "../board/seats.js";
import { range, s } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { term } from "../shared/terms.js";

const [WIDTH, HEIGHT] = [330, 110];
const LEFT = 16;
/** Keeps a dot whole, with room for a finger beside it. */
const MARGIN = 10;
const MARK_SIZES = { mistake: 3, blunder: 4.5 };
/** A tap within this many pixels of a dot is meant for the nearest one. */
const REACH = 20;

/** Whether the last press began on the chart. A redraw during the press would lose a `click`. */
let pressed = false;
addEventListener("pointerdown", ({ button, target }) => {
  pressed = !button && Boolean(target.closest("#chart"));
});

/** `moves` are reviewed moves out of `total`, and `current` is the index of one, or -1. */
export function chart(moves, total, current, choose) {
  const pitch = (WIDTH - LEFT - MARGIN) / total;
  const x = (index) => LEFT + pitch * (index + 0.5);
  /** The lower edge of a seat's band after a move. */
  const y = (index, seat) => {
    const above = moves[index].judgement.seats.slice(0, seat);
    return HEIGHT * above.reduce((sum, { winChance = 0 }) => sum + winChance, 0);
  };
  const middle = (index, seat) =>
    Math.min(Math.max((y(index, seat - 1) + y(index, seat)) / 2, MARGIN), HEIGHT - MARGIN);
  const edge = (seat) => [
    `${LEFT},${y(0, seat)}`,
    ...moves.map((_, index) => `${x(index)},${y(index, seat)}`),
    `${x(moves.length - 0.5)},${y(moves.length - 1, seat)}`,
  ];
  const band = (seat) => {
    const points = [...edge(seat - 1), ...edge(seat).reverse()].join(" ");
    const seats = moves[0].judgement.seats.length;
    return [
      s("polygon", { points, fill: seatBoard(seat)?.dataset.fill }),
      s("text", { x: 5, y: (HEIGHT * (seat - 0.5)) / seats + 4 }, seat),
    ];
  };
  const mark = ({ judgement: { seat, verdict } }, index) => {
    const r = MARK_SIZES[term(verdict)];
    return (
      r &&
      s("circle", {
        cx: x(index),
        cy: middle(index, seat),
        r,
        "data-entry": moves[index].entry ?? 0,
      })
    );
  };
  const pointerup = ({ currentTarget, clientX, clientY }) => {
    if (!pressed) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = width / WIDTH;
    const [across, down] = [(clientX - left) / scale, (clientY - top) / scale];
    const distance = ({ judgement: { seat, verdict } }, index) =>
      MARK_SIZES[term(verdict)]
        ? Math.hypot(x(index) - across, middle(index, seat) - down)
        : Infinity;
    const distances = moves.map(distance);
    const least = Math.min(...distances);
    const index =
      least * scale <= REACH ? distances.indexOf(least) : Math.floor((across - LEFT) / pitch);
    return choose(moves[Math.min(Math.max(index, 0), moves.length - 1)]);
  };
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  return s(
    "svg",
    { id: "chart", viewBox, role: "img", pointerup },
    s("title", {}, say("chart")),
    range(moves[0].judgement.seats.length, 1).map(band),
    current >= 0 && s("path", { d: `M${x(current)} 0V${HEIGHT}` }),
    moves.map(mark),
  );
}

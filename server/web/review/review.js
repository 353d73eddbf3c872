// Asks for a review of the game, and shows it as it comes in.

import { stream } from "../shared/api.js";
import { chart } from "./chart.js";
import { button, byId, fill, h } from "../shared/dom.js";
import { game, goTo, onChange } from "../game/game.js";
import { moveBefore, recordOf, sharedEntries } from "../game/history.js";
import { chip, nameOf } from "../board/picture.js";

const listeners = [];

/** The history that was reviewed, its moves so far, and while more are coming, `stop`. */
let review = null;
let frameAsked = false;

/** `listener()` runs when more verdicts have come. */
export const onVerdicts = (listener) => listeners.push(listener);

/** The judgements that hold for the line on the board, by the first entry of each move. */
export function judgements() {
  const shared = review ? sharedEntries(review.history, game.history) : 0;
  const holds = ({ entry, judgement }) => entry + judgement.steps.length <= shared;
  return new Map((review?.moves ?? []).filter(holds).map((move) => [move.entry, move.judgement]));
}

async function toggle() {
  if (review?.stop) return review.stop.abort();
  const mine = (review = {
    history: game.history,
    moves: [],
    total: 0,
    stop: new AbortController(),
  });
  const receive = ({ move, summary, total }) => {
    if (move) mine.moves.push(move);
    Object.assign(mine, { summary, total });
    showSoon();
  };
  show();
  try {
    await stream(
      "ReviewGame",
      { game: { record: recordOf(mine.history) } },
      receive,
      mine.stop.signal,
    );
  } finally {
    mine.stop = null;
    showSoon();
  }
}

function showSoon() {
  if (frameAsked) return;
  frameAsked = true;
  setTimeout(() => {
    frameAsked = false;
    show();
    listeners.forEach((listener) => listener());
  }, 200);
}

function show() {
  const isOfAnotherGame = review && !game.detour && !sharedEntries(review.history, game.history);
  if (isOfAnotherGame) {
    review.stop?.abort();
    review = null;
  }
  byId("review").textContent = review?.stop ? "Stop the review" : "Review";
  byId("review").disabled = !review?.stop && !game.history.entries.some((entry) => entry.seat);
  byId("report").hidden = !review;
  if (!review) return;
  const { total, summary, stop } = review;
  const held = judgements();
  const moves = review.moves.filter((move) => held.has(move.entry));
  const current = moves.findIndex(
    ({ entry }) => entry === moveBefore(game.history, game.cursor)?.first,
  );
  const isWhole = moves.length === review.moves.length;
  fill(
    byId("report"),
    stop && h("progress", { max: total || null, value: total ? review.moves.length : null }),
    moves.length > 0 && chart(moves, stop ? total : moves.length, current, visit),
    summary &&
      isWhole && [accuracy(summary.seats ?? []), turningPoints(summary.turningPoints ?? [])],
  );
}

const visit = ({ entry, judgement }) => goTo(entry + judgement.steps.length);

function accuracy(seats) {
  const heads = [["Accuracy"], ["?!", "Inaccuracies"], ["?", "Mistakes"], ["??", "Blunders"]];
  const row = ({ seat, accuracy, inaccuracies, mistakes, blunders }) => {
    const figures = [
      accuracy === undefined ? "–" : `${Math.round(accuracy)}%`,
      inaccuracies,
      mistakes,
      blunders,
    ];
    const name = h("th", {}, chip(seat), h("span", { class: "name" }, nameOf(seat)));
    return h(
      "tr",
      {},
      name,
      figures.map((figure) => h("td", {}, figure ?? 0)),
    );
  };
  const head = h(
    "tr",
    {},
    h("th"),
    heads.map(([label, title]) => h("th", { title }, label)),
  );
  return h("table", { class: "scores", id: "accuracy" }, head, seats.map(row));
}

function turningPoints(points) {
  const item = ({ move, text }) =>
    h(
      "li",
      {},
      button(text, () => visit(review.moves.find(({ number }) => number === move)), {
        class: "link",
      }),
    );
  const remember = ({ target }) => (review.pointsOpen = target.open);
  const list = [h("summary", {}, "Turning points"), h("ul", {}, points.map(item))];
  return points.length > 0 && h("details", { open: review.pointsOpen, toggle: remember }, list);
}

byId("review").addEventListener("click", toggle);
onChange(show);

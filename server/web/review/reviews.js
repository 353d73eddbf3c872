// Asks for reviews, and finds the one that holds for the line on the board.
//
// A review has the `start` and `entries` that it judged, its `moves`, `summary` and `language`.
// The game keeps them all, so that a review of one line never displaces that of another.

import { fileOf, isPartOf, sharedEntries } from "../game/lines.js";
import { amend, onChange, session } from "../game/session.js";
import { stream } from "../shared/api.js";
import { language } from "../shared/language.js";

const REDRAW_MS = 200;

const listeners = [];
const reworded = new WeakSet();

/** The `review` that is coming in, the `slot` of its game, its `total` of moves, and its `stop`. */
let running = null;
let isDrawDue = false;

/** `listener()` runs when more verdicts have come. */
export const onVerdicts = (listener) => listeners.push(listener);

export const progress = () =>
  running && { done: running.review.moves.length, total: running.total };

/** The review that has judged most of the line on the board, with only the moves that hold for it. */
export function currentReview() {
  const holding = (review) => {
    const shared = sharedEntries(review, session.line);
    const moves = review.moves.filter(
      ({ entry = 0, judgement }) => entry + judgement.steps.length <= shared,
    );
    return { ...review, moves, isWhole: moves.length === review.moves.length };
  };
  if (running && isPartOf(running.review, session.line)) return holding(running.review);
  const all = session.game.reviews.map(holding).filter(({ moves }) => moves.length);
  return all
    .sort((one, other) => one.moves.length - other.moves.length || one.isWhole - other.isWhole)
    .at(-1);
}

export function toggleReview() {
  if (running) return running.stop.abort();
  const { line, game } = session;
  return fetchReview(line, { game: { record: fileOf(line, game.bots) } });
}

async function fetchReview({ start, entries }, request, replaced) {
  const review = { start, entries, moves: [], language };
  const mine = (running = { review, slot: session.slot, stop: new AbortController() });
  const receive = ({ move, summary, total }) => {
    if (move) review.moves.push(move);
    [review.summary, mine.total] = [summary, total];
    drawSoon();
  };
  const begin = () => {
    review.moves = [];
    return receive;
  };
  draw();
  try {
    await stream(
      "ReviewGame",
      { ...request, language, includeSaved: true },
      begin,
      mine.stop.signal,
    );
  } finally {
    running = null;
    const isOutdone = (other) =>
      other === replaced || (isPartOf(other, review) && other.moves.length <= review.moves.length);
    const isKept = session.slot === mine.slot && (replaced ? review.summary : review.moves.length);
    if (isKept)
      await amend({
        reviews: [...session.game.reviews.filter((other) => !isOutdone(other)), review],
      });
    draw();
  }
}

const draw = () => listeners.forEach((listener) => listener());

function drawSoon() {
  if (isDrawDue) return;
  isDrawDue = true;
  setTimeout(() => {
    isDrawDue = false;
    draw();
  }, REDRAW_MS);
}

// A review from a file, or in another language, is opened from its saved form with no search.
onChange(() => {
  if (running && running.slot !== session.slot) running.stop.abort();
  const isForeign = (review) =>
    review.summary?.saved && review.language !== language && !reworded.has(review);
  const review = !running && session.game.reviews.find(isForeign);
  if (!review) return;
  reworded.add(review);
  fetchReview(review, { saved: review.summary.saved }, review);
});

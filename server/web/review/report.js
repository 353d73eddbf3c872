// The review's chart, its figures for each seat, and each seat's worst moves.

import { chip, nameOf, seatTable } from "../board/seats.js";
import { story } from "../board/words.js";
import { moveBefore } from "../game/lines.js";
import { goTo, isPinned } from "../game/playing.js";
import { onChange, session } from "../game/session.js";
import { button, byId, h, present } from "../shared/dom.js";
import { keepingFocus } from "../shared/focus.js";
import { language, percent, say } from "../shared/language.js";
import { term } from "../shared/terms.js";
import { chart } from "./chart.js";
import { mistakesOf, practise } from "./practice.js";
import { currentReview, onVerdicts, progress, toggleReview } from "./reviews.js";

export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const opened = new Set();

const visit = ({ entry = 0, judgement }) => goTo(entry + judgement.steps.length);

/** A list that stays open or shut when it is drawn again. */
function folded(key, title, ...contents) {
  const toggle = ({ target }) => (target.open ? opened.add(key) : opened.delete(key));
  return h(
    "details",
    { open: opened.has(key), toggle, "data-part": key },
    h("summary", {}, title),
    contents,
  );
}

function figures(seats) {
  const signed = (share = 0) =>
    share.toLocaleString(language, { style: "percent", signDisplay: "exceptZero" });
  const rows = [
    [
      say("accuracy"),
      ...seats.map(({ accuracy }) => (accuracy === undefined ? "–" : percent(accuracy / 100))),
    ],
    ...["inaccuracies", "mistakes", "blunders"].map((key) => [
      say(key),
      ...seats.map((seat) => seat[key] ?? 0),
    ]),
    [say("luck"), ...seats.map(({ luck }) => signed(luck))],
  ];
  return seatTable(rows, { id: "accuracy" });
}

function worstMoves(review, { seat, worstMoves = [] }) {
  const item = (number) => {
    const move = review.moves.find((move) => move.number === number);
    const { verdict, winChanceLoss, steps } = move.judgement;
    const cost = say("cost", { round: move.round, loss: percent(winChanceLoss) });
    const label = [
      h("span", { class: "story" }, story({ steps }), " ", h("b", {}, cost)),
      h("b", { class: term(verdict) }, SIGNS[term(verdict)]),
    ];
    return h(
      "li",
      {},
      button(label, () => visit(move)),
    );
  };
  const count = mistakesOf(review, seat).length;
  return (
    worstMoves.length > 0 &&
    folded(
      `worst-${seat}`,
      [chip(seat), " ", say("worst-moves", { name: nameOf(seat) })],
      h("ol", { class: "moves" }, worstMoves.map(item)),
      count > 0 &&
        button(say("practise", { count }), () => practise(review, seat), { disabled: isPinned() }),
    )
  );
}

function summary(review) {
  const { seats = [], turningPoints = [], notes = [] } = review.summary;
  const point = ({ move, text }) =>
    h(
      "li",
      {},
      button(text, () => visit(review.moves.find(({ number }) => number === move)), {
        class: "link",
      }),
    );
  return [
    notes.map((note) => h("p", { class: "quoted" }, note)),
    figures(seats),
    seats.map((seat) => worstMoves(review, seat)),
    turningPoints.length > 0 &&
      folded("turning", say("turning-points"), h("ul", {}, turningPoints.map(point))),
  ];
}

function show() {
  const [review, running] = [currentReview(), progress()];
  byId("review").textContent = say(running ? "stop-review" : "review");
  byId("review").disabled = !running && !session.line.entries.some((entry) => entry.seat);
  const { moves = [] } = review ?? {};
  const first = moveBefore(session.line, session.cursor)?.first;
  const current = moves.findIndex(({ entry = 0 }) => entry === first);
  const { done, total } = running ?? {};
  present(
    byId("chart-frame"),
    running &&
      h("progress", {
        "aria-label": say("review"),
        max: total || null,
        value: total ? done : null,
      }),
    moves.length > 0 && chart(moves, Math.max(total ?? 0, moves.length), current, visit),
  );
  present(byId("report"), review?.summary && review.isWhole && summary(review));
}

byId("review").addEventListener("click", toggleReview);
onChange(show);
onVerdicts(() => keepingFocus(show));

// The list of moves, stepping through it, and what can be done with the move on the board.

import { chip } from "../board/seats.js";
import { startFix } from "../game/fixing.js";
import { moveBefore, movesOf } from "../game/lines.js";
import { goTo, isPinned, visit } from "../game/playing.js";
import { act, isAtEnd, onChange, session } from "../game/session.js";
import { advise } from "../play/advice.js";
import { told } from "../play/recap.js";
import { button, byId, h, present, row } from "../shared/dom.js";
import { keepingFocus } from "../shared/focus.js";
import { say, word } from "../shared/language.js";
import { showTab } from "../shared/tabs.js";
import { term } from "../shared/terms.js";
import { SIGNS } from "./report.js";
import { currentReview, onVerdicts } from "./reviews.js";

const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
const WAYS = {
  first: () => 0,
  back: (from, moves) => moves.findLast(({ first }) => first < from)?.first ?? from,
  forward: (from, moves) => moves.find(({ end }) => end > from)?.end ?? from,
  last: () => session.line.entries.length,
};

const list = byId("moves");

/** The move of each row. Rows that still hold stay, so a long game is quick and no tap is lost. */
let listed = [];
let remarked = null;

function item(move, index, moves) {
  const who = move.seat
    ? chip(move.seat)
    : h("span", { class: "chip nobody", "aria-hidden": "true" }, move.correction ? "✎" : "·");
  const label = [who, told(move), h("b", { "data-entry": move.first })];
  const round =
    move.round !== moves[index - 1]?.round &&
    h("p", { class: "round" }, say("round", { round: move.round }));
  return h(
    "li",
    {},
    round,
    button(label, () => goTo(move.end)),
  );
}

function showList() {
  const moves = movesOf(session.line);
  const holds = (move, n) =>
    move.end === moves[n]?.end && move.entries.at(-1) === moves[n].entries.at(-1);
  const stale = listed.findIndex((move, n) => !holds(move, n));
  const kept = stale < 0 ? listed.length : stale;
  [...list.children].slice(kept).forEach((element) => element.remove());
  list.append(...moves.slice(kept).map((move, n) => item(move, kept + n, moves)));
  listed = moves;
  const index = moves.findIndex(
    ({ first, end }) => first < session.cursor && session.cursor <= end,
  );
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.children[index]?.lastChild.setAttribute("aria-current", "step");
  list.inert = isPinned();
  byId("no-moves").hidden = moves.length > 0;
  for (const id of ["first", "back"]) byId(id).disabled = isPinned() || session.cursor === 0;
  for (const id of ["forward", "last"]) byId(id).disabled = isPinned() || isAtEnd();
}

function showVerdicts() {
  const judged = new Map(
    currentReview()?.moves.map(({ entry = 0, judgement }) => [entry, judgement]),
  );
  for (const sign of list.querySelectorAll("[data-entry]")) {
    const verdict = term(judged.get(Number(sign.dataset.entry))?.verdict);
    if (sign.className === verdict) continue;
    const title = verdict && word("verdict", verdict);
    Object.assign(sign, { className: verdict, title, textContent: SIGNS[verdict] ?? "" });
  }
  const move =
    session.browsing &&
    !isPinned() &&
    !session.line.scratch &&
    moveBefore(session.line, session.cursor);
  const now = [session.line, move?.first, judged.get(move?.first)];
  if (!remarked?.every((part, n) => part === now[n]))
    present(byId("remark"), move && remark(move, now[2]));
  remarked = now;
}

function remark(move, judgement) {
  const playHere = async (work) => {
    await work;
    showTab("play");
  };
  const showBetter = () =>
    act(() => {
      const steps = [...judgement.better, ...(judgement.betterLine ?? [])];
      advise(session.line, move.first, say("better-move"), judgement.text, steps);
      return visit(session.line, move.first);
    });
  return [
    judgement && h("p", { class: term(judgement.verdict) }, judgement.text),
    row(
      judgement?.better && button(say("better-move"), () => playHere(showBetter())),
      button(say("fix-move"), () => startFix(move)),
      button(say("try-another"), () => playHere(goTo(move.first))),
    ),
  ];
}

function scrollToCurrent() {
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

function step(way) {
  return act(() => {
    const to = WAYS[way](session.cursor, movesOf(session.line));
    return to !== session.cursor && !isPinned() && visit(session.line, to);
  });
}

for (const way of Object.keys(WAYS)) byId(way).addEventListener("click", () => step(way));
document.addEventListener("keydown", (event) => {
  // Within the map, these keys scroll it.
  if (
    !KEYS[event.key] ||
    event.altKey ||
    !session.game ||
    event.target.closest("dialog, #menu, #map")
  )
    return;
  event.preventDefault();
  return step(KEYS[event.key]);
});
onChange(() => {
  showList();
  showVerdicts();
  scrollToCurrent();
});
onVerdicts(() => keepingFocus(showVerdicts));
new ResizeObserver(scrollToCurrent).observe(list);

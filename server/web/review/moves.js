// The list of moves, stepping through it, and what can be done with the move on the board.

import { startFix } from "../game/detour.js";
import { button, byId, fill, h } from "../shared/dom.js";
import { game, goTo, isAtEnd, isBusy, isFixing, onChange } from "../game/game.js";
import { moveBefore, movesOf } from "../game/history.js";
import { chip, nameOf, preview } from "../board/picture.js";
import { judgements, onVerdicts } from "./review.js";
import { spell, term } from "../shared/words.js";

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
const WAYS = {
  first: () => 0,
  back: (from, moves) => moves.findLast(({ first }) => first < from)?.first ?? from,
  forward: (from, moves) => moves.find(({ end }) => end > from)?.end ?? from,
  last: () => game.history.entries.length,
};

const list = byId("moves");

// Where the board is headed, so that quick presses add up.
let heading = 0;
// The move that the remark is about, and the judgement that it shows.
let remarkOn = null;
let remarked = null;

function visit(cursor) {
  heading = cursor;
  return goTo(cursor);
}

function show() {
  const moves = movesOf(game.history);
  const current = moveBefore(game.history, game.cursor);
  const rows = moves.map((move, index) => [
    move.round !== moves[index - 1]?.round && h("li", { class: "round" }, `Round ${move.round}`),
    row(move, move.first === current?.first),
  ]);
  fill(list, rows.length ? rows : h("li", { class: "empty" }, "The moves will be listed here."));
  [remarkOn, remarked] = [current, null];
  showVerdicts();
  for (const id of ["first", "back"]) byId(id).disabled = isFixing() || game.cursor === 0;
  for (const id of ["forward", "last"]) byId(id).disabled = isFixing() || isAtEnd();
}

/** Verdicts stream in, so they are added in place: a row that was replaced would lose its click. */
function showVerdicts() {
  const judged = judgements();
  for (const sign of list.querySelectorAll("[data-entry]")) {
    const verdict = term(judged.get(Number(sign.dataset.entry))?.verdict);
    Object.assign(sign, { className: verdict, title: verdict, textContent: SIGNS[verdict] ?? "" });
  }
  const judgement = judged.get(remarkOn?.first);
  if (judgement !== remarked) showRemark(remarkOn, (remarked = judgement));
}

function row(move, isCurrent) {
  const label = [
    move.seat ? chip(move.seat) : h("span", { class: "chip nobody" }, move.correction ? "✎" : "·"),
    h("span", { class: "notation" }, spell(move, nameOf)),
    h("b", { "data-entry": move.first }),
  ];
  const attributes = { "aria-current": isCurrent && "step", disabled: isFixing() };
  return h(
    "li",
    {},
    button(label, () => visit(move.end), attributes),
  );
}

function showRemark(move, judgement) {
  byId("remark").hidden = !move || !game.browsing || isFixing();
  if (byId("remark").hidden) return;
  const showBetter = async () => {
    await visit(move.first);
    remarkOn = move;
    showVerdicts();
    await preview([...judgement.better, ...(judgement.betterLine ?? [])]);
  };
  fill(
    byId("remark"),
    judgement && h("p", { class: term(judgement.verdict) }, judgement.text),
    h(
      "div",
      { class: "row" },
      judgement?.better && button("Better move", showBetter),
      !game.detour && button("Fix this move", () => startFix(move)),
      !game.detour && button("Try another", () => visit(move.first)),
    ),
  );
}

function scrollToCurrent() {
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

function step(way) {
  const from = isBusy() ? heading : game.cursor;
  const to = WAYS[way](from, movesOf(game.history));
  if (to !== from && !isFixing()) return visit(to);
}

for (const way of Object.keys(WAYS)) byId(way).addEventListener("click", () => step(way));
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.target.closest("dialog, #menu")) return;
  event.preventDefault();
  return step(KEYS[event.key]);
});
onChange(() => {
  heading = game.cursor;
  show();
  scrollToCurrent();
});
onVerdicts(showVerdicts);

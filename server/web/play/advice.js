// The hint, which gives more away with each press: a nudge, the plan, the steps. It stays for as
// long as it is followed, and so does the better move that the tutor has named.

import { allSeats, chip, nameOf } from "../board/seats.js";
import { sentences, story } from "../board/words.js";
import { isPartOf, textOf } from "../game/lines.js";
import { isPersonToMove, playNow } from "../game/playing.js";
import { act, busyWith, notify, onChange, onPaint, redraw, session } from "../game/session.js";
import { call } from "../shared/api.js";
import { button, byId, h, present, row } from "../shared/dom.js";
import { language, percent, say } from "../shared/language.js";
import { showTab } from "../shared/tabs.js";

const [NUDGE, PLAN, STEPS] = [1, 2, 3];
const card = byId("advice");

/** The line up to where it was `given`, its `depth`, a `hint` or a `text`, and its `choices`. */
let advice = null;
let asked = null;

/** The hint for the position on the board. One search serves every depth, and the forecast. */
export function hintHere() {
  const { record } = session.state;
  if (asked?.record !== record) {
    asked?.stop.abort();
    const stop = new AbortController();
    const mine = (asked = {
      record,
      stop,
      hint: call("GetHint", { game: { record }, language }, stop.signal),
    });
    mine.hint.catch(() => asked === mine && (asked = null));
  }
  return asked.hint;
}

const here = ({ line, cursor }) => ({ start: line.start, entries: line.entries.slice(0, cursor) });

/** Keep some words and steps beside the board, as advice for the first `cursor` entries of a line. */
export function advise(line, cursor, title, text, steps) {
  advice = {
    given: here({ line, cursor }),
    title,
    text,
    depth: STEPS,
    choices: [{ steps }],
    chosen: 0,
  };
}

/** For each choice, its steps that have yet to be played, or null if play has left it. */
function remaining(view) {
  if (!advice || view.game.draft || !isPartOf(advice.given, here(view))) return [];
  const played = view.line.entries.slice(advice.given.entries.length, view.cursor).map(textOf);
  return advice.choices.map(({ steps = [] }) => {
    const left = [...steps];
    for (const text of played) {
      const index = left.findIndex((step) => step.text === text);
      if (index < 0) return null;
      left.splice(index, 1);
    }
    return left.length || !played.length ? left : null;
  });
}

function arrows(view) {
  const left = remaining(view);
  return advice?.depth === STEPS && (left[advice.chosen] ?? left.find(Boolean));
}

async function deepen() {
  if (!remaining(session).some(Boolean) || advice.text) {
    const mine = (advice = { given: here(session), depth: 0, choices: [{}], chosen: 0 });
    notify();
    const hint = await busyWith(hintHere()).catch((error) => {
      if (advice === mine) advice = null;
      notify();
      throw error;
    });
    if (advice !== mine) return;
    Object.assign(mine, { hint, choices: [hint, ...(hint.alternatives ?? [])] });
  }
  if (!advice.hint) return;
  advice.depth = Math.min(advice.depth + 1, STEPS);
  await redraw();
  showTab("play");
  card.scrollIntoView({ block: "nearest" });
}

function plan({ plan = [], causes = [], threats = [], seats = [], forecast }) {
  const chance = (seat) => h("span", {}, chip(seat), percent(seats[seat - 1]?.winChance));
  return [
    h(
      "ol",
      { class: "plan" },
      plan.map((sentence) => h("li", {}, sentence)),
    ),
    causes.length > 0 && h("p", {}, sentences(causes.map(({ text }) => text))),
    threats.map(({ text }) => h("p", { class: "threat" }, text)),
    forecast?.gamePlan && h("p", { class: "quoted" }, forecast.gamePlan),
    h("p", { class: "chances" }, say("win-chance"), allSeats().map(chance)),
  ];
}

/** Some steps of one turn, cut where each move starts. */
function inWords(steps) {
  const starts = (step, before) =>
    !/^(drop|done|remove|add|settle)/.test(step.text) &&
    !(/^lift/.test(step.text) && /^lift/.test(before?.text));
  const moves = [];
  steps.forEach((step, n) =>
    !n || starts(step, steps[n - 1]) ? moves.push([step]) : moves.at(-1).push(step),
  );
  return sentences(moves.map((steps) => story({ steps })));
}

function choices(left) {
  const item = (steps, index) => {
    if (!steps?.length) return null;
    const choose = () => {
      advice.chosen = index;
      return redraw();
    };
    const play = () =>
      act(() => {
        const now = remaining(session)[index];
        return now?.length && isPersonToMove() && playNow(now);
      });
    const outlook = advice.choices[index].seats?.[advice.hint.seat - 1];
    return h(
      "li",
      {},
      button(inWords(steps), choose, {
        class: "story",
        "aria-pressed": String(steps === left[advice.chosen]),
      }),
      outlook && h("span", { class: "aside" }, percent(outlook.winChance)),
      button(say("play"), play, { "data-once": true }),
    );
  };
  return h("ul", { class: "lines" }, left.map(item));
}

function contents(left) {
  const { hint, depth, title, text } = advice;
  if (!depth) return h("p", { class: "note" }, say("thinking"));
  const dismiss = () => {
    advice = null;
    return redraw();
  };
  const close = button("×", dismiss, { class: "close", "aria-label": say("close") });
  return [
    h("header", {}, h("h2", {}, title ?? say("hint-for", { name: nameOf(hint.seat) })), close),
    depth === STEPS && choices(left),
    depth === NUDGE || text ? h("p", {}, text ?? hint.nudge) : plan(hint),
    depth < STEPS &&
      row(button(say(depth === PLAN ? "show-steps" : "show-plan"), deepen, { "data-key": "more" })),
  ];
}

onPaint((next) => arrows(next) && { move: arrows(next), tone: "advice" });
onChange(() => {
  const left = remaining(session);
  const isShown = left.some(Boolean);
  if (!isShown) advice = null;
  present(card, isShown && contents(left));
  const isSpent = isShown && !advice.text && [0, STEPS].includes(advice.depth);
  byId("hint").disabled = !isPersonToMove() || !session.state.toMove || isSpent;
});
byId("hint").addEventListener("click", () =>
  act(() => {}).then(() => isPersonToMove() && deepen()),
);

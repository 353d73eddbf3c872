// The hint, which gives more away with each click: a nudge, the plan, the steps.

import { call } from "../shared/api.js";
import { button, byId, fill, h } from "../shared/dom.js";
import { game, isPersonToMove, onChange, play, untilNextChange } from "../game/game.js";
import { chip, endPreview, nameOf, preview } from "../board/picture.js";
import { percent, spell } from "../shared/words.js";

const [NUDGE, PLAN, STEPS] = [1, 2, 3];
const card = byId("advice");

// One search serves all three depths, so that they cannot disagree.
let hint = null;
let depth = 0;

async function deepen() {
  if (!hint) {
    byId("hint").disabled = true;
    fill(card, h("p", { class: "working" }, "Thinking…")).hidden = false;
    const signal = untilNextChange();
    try {
      hint = await call("GetHint", { game: { record: game.state.record } }, signal);
    } finally {
      if (!hint && !signal.aborted) reset();
    }
  }
  depth = Math.min(depth + 1, STEPS);
  show();
  card.scrollIntoView({ block: "nearest" });
  if (depth === STEPS) await preview(hint.steps);
}

function show() {
  const more = { [NUDGE]: "Show the plan", [PLAN]: "Show the steps" }[depth];
  const dismiss = () => {
    reset();
    endPreview();
  };
  const close = button("×", dismiss, { class: "close", "aria-label": "Close the hint" });
  fill(
    card,
    h("header", {}, h("h2", {}, `Hint for ${nameOf(hint.seat)}`), close),
    depth === NUDGE ? h("p", {}, hint.nudge) : plan(),
    depth === STEPS && choices(),
    more && h("div", { class: "row" }, button(more, deepen)),
  );
  byId("hint").disabled = depth === STEPS;
}

function plan() {
  const { plan = [], threats = [], seats = [] } = hint;
  const chance = ({ winChance }, index) => h("span", {}, chip(index + 1), percent(winChance));
  return [
    h(
      "ol",
      { class: "plan" },
      plan.map((sentence) => h("li", {}, sentence)),
    ),
    threats.map(({ text }) => h("p", { class: "threat" }, text)),
    h("p", { class: "chances" }, "Win chance", seats.map(chance)),
  ];
}

function choices() {
  const choice = ({ steps = [], seats }) =>
    h(
      "li",
      {},
      button(spell({ steps }, nameOf), () => preview(steps), {
        class: "notation",
        title: "Show on the map",
      }),
      h("span", { class: "aside" }, percent(seats?.[hint.seat - 1].winChance)),
      button("Play", () => play(steps)),
    );
  return h("ul", { class: "lines" }, [hint, ...(hint.alternatives ?? [])].map(choice));
}

function reset() {
  [hint, depth] = [null, 0];
  card.hidden = true;
  byId("hint").disabled = !isPersonToMove() || !game.state.toMove;
}

byId("hint").addEventListener("click", deepen);
onChange(reset);

// The card that says whose turn it is, with buttons for the steps that have no place on the map.

import { offer, playStep } from "./choices.js";
import { button, byId, fill, h } from "../shared/dom.js";
import { editorButtons } from "../table/forms.js";
import {
  cutTo,
  game,
  holdBots,
  isBotToMove,
  isPersonToMove,
  onChange,
  play,
  undoPoint,
} from "../game/game.js";
import { chip, nameOf } from "../board/picture.js";
import { ENDINGS, MARKERS, capital, describe, plural, term } from "../shared/words.js";

const CATEGORIES = ["prestige", "abilities", "markers", "table", "cities", "network", "total"];

function show() {
  const { state, hold } = game;
  if (hold === "editing") {
    const advice = state.phase === "PHASE_PAWN" ? "First click the pawn’s province." : EDITING;
    fill(byId("prompt"), h("h2", {}, "Edit the board"), h("p", {}, advice));
  } else if (state.result) {
    fill(byId("prompt"), result(state));
  } else {
    const seat = state.toMove ?? state.position.turn;
    const left = h(
      "span",
      { class: "aside" },
      plural(state.position.actionsLeft ?? 0, "action"),
      " left",
    );
    const onTurn =
      seat === state.position.turn && !["draw", "marker", "pawn"].includes(term(state.phase));
    const heading = h(
      "h2",
      {},
      chip(seat),
      h("span", { class: "name" }, nameOf(seat)),
      onTurn && left,
    );
    fill(byId("prompt"), heading, h("p", {}, isBotToMove() ? botStatus(seat) : instruction(state)));
  }
  if (hold === "editing") fill(byId("actions"), editorButtons());
  else
    fill(
      byId("actions"),
      isPersonToMove() ? [buttons(state.legalSteps), randomButton()] : botButton(),
    );
  byId("undo").disabled = undoPoint() === null;
}

const EDITING =
  "Click a route, city or player’s board to change it. Set abilities first, since they free pieces, and supplies last.";

function botStatus(seat) {
  return `Level ${game.settings.levels[seat - 1]} ${game.hold ? "is waiting." : "is thinking…"}`;
}

function randomButton() {
  return game.state.phase === "PHASE_DRAW" && button("Draw one at random", () => play([]));
}

function botButton() {
  if (game.hold === "paused") {
    return button("Resume", () => holdBots(null), { class: "primary" });
  }
  return isBotToMove() && !game.hold && button("Pause", () => holdBots("paused"));
}

function instruction({ phase, position, legalSteps }) {
  const can = (kind) => legalSteps.some((step) => term(step.kind) === kind);
  const held = plural(position.hand?.length ?? 0, "piece");
  switch (term(phase)) {
    case "moving":
    case "moving3":
      if (!position.hand) return "Lift a rival’s piece from a lit route.";
      return `${held} in hand. ${can("lift") ? "Lift another, or drop" : "Drop"} on a lit route.`;
    case "displaced":
      if (position.hand)
        return `Displaced from ${position.displacedFrom}. Drop your piece on a lit route.`;
      return `You may add ${plural(position.piecesLeft ?? 0, "more piece")} on a lit route.`;
    case "removing":
      return `Remove up to ${plural(position.piecesLeft, "piece")} from the lit routes.`;
    case "draw":
      return "Which marker was turned over?";
    case "marker":
      return `Put the “${MARKERS[position.drawn]}” marker on a lit route.`;
    case "pawn":
      return "Put the pawn in a province.";
    default:
      if (legalSteps.some((step) => step.route))
        return "Choose a lit route to place, move, displace or claim.";
      return legalSteps.length > 1
        ? "Choose what to do, or end the turn."
        : "Nothing is left to do.";
  }
}

/** One button for each step, or for each family of steps that opens as a menu. */
function buttons(steps) {
  const families = new Map();
  for (const step of steps.filter((step) => !step.route && !step.province)) {
    const kind = term(step.kind);
    const family = { income: "Income", use: `Use ${MARKERS[step.marker]}` }[kind];
    const label = family ?? describe(step, nameOf);
    families.set(label, [...(families.get(label) ?? []), step]);
  }
  const canAct = steps.some((step) => step.route || step.pieces);
  return [...families].map(([label, members]) => {
    const [step] = members;
    if (members.length > 1 || step.city || step.ability) {
      const open = (event) => offer(label, members, event.currentTarget);
      return button(label, open, { "aria-haspopup": "dialog", "data-family": label });
    }
    const isLast = !canAct && ["end", "done"].includes(term(step.kind));
    return button(label, () => playStep(step), {
      "data-step": step.text,
      class: isLast && "primary",
    });
  });
}

function result({ result: { winners, endings = [] }, scores }) {
  const verb = winners.length > 1 ? "share the win" : "wins";
  const row = (category) =>
    h(
      "tr",
      {},
      h("th", {}, capital(category)),
      scores.map((score) => h("td", {}, score[category] ?? 0)),
    );
  const seats = scores.map((_, index) => h("th", { title: nameOf(index + 1) }, chip(index + 1)));
  return [
    h("h2", { id: "result" }, `${winners.map(nameOf).join(" and ")} ${verb}`),
    h("p", {}, endings.map((ending) => ENDINGS[ending]).join(" ")),
    h("table", { class: "scores" }, h("tr", {}, h("th"), seats), CATEGORIES.map(row)),
  ];
}

byId("undo").addEventListener("click", () => cutTo(undoPoint()));
onChange(show);

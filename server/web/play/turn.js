// Says whose turn it is and what they hold, with buttons for the steps that have no place on the map.

import { chip, nameOf, named } from "../board/seats.js";
import { markerName, pieces } from "../board/words.js";
import {
  botOf,
  isBotToMove,
  isHeld,
  isPersonToMove,
  isRunning,
  playNow,
  undo,
  undoPoint,
} from "../game/playing.js";
import { act, onChange, session } from "../game/session.js";
import { button, byId, fill, h, primary, refill } from "../shared/dom.js";
import { capital, listed, say } from "../shared/language.js";
import { SHAPES, kindOf, term } from "../shared/terms.js";
import { setPaused } from "./bots.js";
import { offer, stepButton } from "./choices.js";
import { scoreSheet, winners } from "./result.js";
import { botName } from "./seating.js";

let stateShown = null;

function status({ position, toMove, phase, result }) {
  if (result) return h("h2", { id: "result" }, winners(result));
  const { turn, hand = [], drawn, actionsLeft = 0, seats } = position;
  const seat = toMove ?? turn;
  const isActing = seat === turn && !["draw", "marker", "pawn"].includes(term(phase));
  const { supply = {} } = seats[seat - 1];
  const held = hand.length > 0 || drawn;
  const counts = [supply.traders ?? 0, supply.merchants ?? 0];
  const inHand = [
    hand.map((piece) => chip(piece.seat, piece.shape)),
    drawn && h("b", {}, markerName(drawn)),
  ];
  const inSupply = SHAPES.map((shape, n) => [chip(seat, shape, ""), h("b", {}, counts[n])]);
  return [
    h(
      "h2",
      {},
      named(seat),
      isActing && h("span", { class: "aside" }, say("actions-left", { count: actionsLeft })),
    ),
    held
      ? h("p", { id: "hand" }, say("in-hand"), inHand)
      : h("p", { title: pieces(supply) }, say("supply"), inSupply),
  ];
}

function instruction({ phase, position, legalSteps }) {
  const can = (kind) => legalSteps.some((step) => kindOf(step) === kind);
  const { hand, piecesLeft: count = 0 } = position;
  switch (term(phase)) {
    case "moving":
    case "moving2":
    case "moving3":
      return say(!hand ? "prompt-lift" : can("lift") ? "prompt-lift-or-drop" : "prompt-drop");
    case "displaced":
      return hand
        ? say("prompt-displaced", { route: position.displacedFrom })
        : say("prompt-add", { count });
    case "adding":
      return say("prompt-add", { count });
    case "removing":
      return say("prompt-remove", { count });
    case "marker":
      return say("prompt-marker", { marker: term(position.drawn) });
    case "draw":
    case "pawn":
    case "settling":
      return say(`prompt-${term(phase)}`);
    default:
      if (legalSteps.some((step) => step.route)) return say("prompt-act");
      return say(legalSteps.length > 1 ? "prompt-choose" : "prompt-nothing");
  }
}

/** The permanent marker that is at work, or the permits that the seat can still spend. */
function mapRule({ phase, position: { permits = [], permitsSpent = [], turn, adding } }) {
  const permanent = { moving2: "move2", settling: "settle", adding: term(adding) }[term(phase)];
  if (permanent) return say("permanent-acts", { permanent });
  const cities = permits.filter(({ seat, city }) => seat === turn && !permitsSpent.includes(city));
  const isUseful = term(phase) === "action" && cities.length > 0;
  return isUseful && say("permits-left", { cities: listed(cities.map(({ city }) => city)) });
}

function prompt() {
  const { game, state } = session;
  if (state.result) return scoreSheet(state);
  if (!isBotToMove())
    return [mapRule(state), instruction(state)].map((text) => text && h("p", {}, text));
  const values = { name: nameOf(state.toMove), bot: botName(botOf(state.toMove)) };
  return h("p", {}, say(game.paused || isHeld() ? "bot-waits" : "bot-thinks", values));
}

function familyOf(step) {
  if (kindOf(step) === "income") return say("income");
  if (kindOf(step) === "settle") return say("settle");
  return (step.city || step.ability) && say("order-use", { marker: term(step.marker) });
}

const offMap = () => session.state.legalSteps.filter((step) => !step.route && !step.province);

/** One button for each step, or for each family of steps that opens as a menu. */
function buttons() {
  const { legalSteps, phase } = session.state;
  const canAct = legalSteps.some((step) => step.route || step.pieces || kindOf(step) === "settle");
  const families = new Set();
  const buttonOf = (step) => {
    const label = familyOf(step);
    const isOnly =
      kindOf(step) === "income" &&
      offMap().filter((other) => familyOf(other) === label).length === 1;
    if (!label || isOnly)
      return stepButton(step, {
        class: !canAct && ["end", "done"].includes(kindOf(step)) && "primary",
      });
    if (families.has(label)) return null;
    families.add(label);
    const open = ({ currentTarget }) =>
      act(() => {
        const steps = offMap().filter((other) => familyOf(other) === label);
        const beside = currentTarget.isConnected ? currentTarget : byId("prompt");
        if (steps.length && isPersonToMove()) offer(label, steps, beside);
      });
    const family = [kindOf(step), term(step.marker)].join(" ").trim();
    return button(capital(label), open, { "aria-haspopup": "dialog", "data-family": family });
  };
  const drawAny = () => act(() => term(session.state.phase) === "draw" && playNow([]));
  return [offMap().map(buttonOf), term(phase) === "draw" && button(say("draw-any"), drawAny)];
}

onChange(() => {
  const { game, state } = session;
  if (game.draft) return;
  fill(byId("status"), status(state));
  fill(byId("prompt"), prompt());
  const isWaiting = game.paused && isBotToMove();
  refill(
    byId("actions"),
    isPersonToMove() && buttons(),
    isWaiting && primary(say("let-bots-play"), () => setPaused(false)),
  );
  // What to do next comes back into view, unless a hint is being followed.
  const isNew = state !== stateShown && !session.browsing && !isBotToMove();
  if (isNew && byId("advice").hidden) byId("panel").scrollTop = 0;
  stateShown = state;
  byId("undo").disabled = undoPoint() === null;
  byId("pause").hidden = !game.bots.some(Boolean);
  byId("pause").disabled = !isRunning() || Boolean(state.result);
  byId("pause").setAttribute("aria-pressed", game.paused);
});

byId("undo").addEventListener("click", undo);
byId("pause").addEventListener("click", () => setPaused(!session.game.paused));

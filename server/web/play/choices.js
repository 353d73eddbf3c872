// Lights the places of the legal steps, and turns a tap on one into a step.

import { PLACES, onPress, place, setControl } from "../board/picture.js";
import { nameOf } from "../board/seats.js";
import { order } from "../board/words.js";
import { isPersonToMove, playNow } from "../game/playing.js";
import { act, onChange, session } from "../game/session.js";
import { button, byId, h, setAttribute } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { closeMenu, openMenu } from "../shared/menu.js";
import { kindOf, letter, term } from "../shared/terms.js";

const KINDS = ["route", "city", "province"];
/** These cost or commit enough to be named before they are played, even where there is no other. */
const CONFIRMED = ["displace", "claim", "use", "walk", "jump", "settle"];
/** A menu of more choices than this is split, so that all of it fits on a phone. */
const LONG_MENU = 6;

let stateShown = null;

const legalSteps = () => (isPersonToMove() ? session.state.legalSteps : []);

/** A development is offered on its route alone, though its step names the city too. */
const isAt = (step, kind, name) => step[kind] === name && !(kind === "city" && step.ability);

/** Play a step when its turn comes, if it is still legal then for the seat that it was meant for. */
export function playStep({ text }) {
  const seat = session.state.toMove;
  closeMenu();
  return act(() => {
    const step = legalSteps().find((step) => step.text === text);
    return step && session.state.toMove === seat && playNow([step]);
  });
}

/** A step's button, which says so if the step ends the turn or wastes a marker. */
export function stepButton(step, attributes = {}) {
  const cost = costOf(step);
  const label = cost
    ? say(`order-${cost}`, { order: order(step, session.state.position) })
    : order(step, session.state.position);
  const isFinal = kindOf(step) === "end" || Boolean(cost);
  return button(label, () => playStep(step), {
    "data-step": step.text,
    "data-once": isFinal,
    ...attributes,
  });
}

function costOf(step) {
  const { phase, position } = session.state;
  const kind = kindOf(step);
  if (kind === "walk") return !position.mayWalkFirst && "ends-turn";
  const onRoutes = (position.routes ?? []).flatMap(({ pieces = [], ships = [] }) => [
    ...pieces,
    ...ships,
  ]);
  const hasTarget = {
    remove3: onRoutes.length > 0,
    move3: onRoutes.some(({ seat }) => seat !== position.turn),
  };
  if (kind === "use") return hasTarget[term(step.marker)] === false && "wastes";
  const isUnused = kindOf(session.line.entries[session.cursor - 1]?.step) === "use";
  return kind === "done" && isUnused && ["moving3", "removing"].includes(term(phase)) && "wastes";
}

/** What a step has in common with others of a long menu. */
function groupOf(step) {
  const values = { shape: letter(step.shape), city: step.city, count: step.pieces?.merchants ?? 0 };
  const kind = kindOf(step);
  if (kind === "displace") {
    const words = say("group-displace", { ...values, owner: nameOf(step.owner) });
    return step.ship ? say("with-ship", { words }) : words;
  }
  if (kind === "income") return say("group-income", values);
  if (["extra", "table"].includes(term(step.reward))) return say(`group-${term(step.reward)}`);
  return kind === "use" && step.city ? step.city : step.text;
}

/** Offer some steps in a menu. */
export function offer(title, steps, beside) {
  const groups = new Map();
  for (const step of steps) groups.set(groupOf(step), [...(groups.get(groupOf(step)) ?? []), step]);
  const isSplit = steps.length > LONG_MENU && groups.size > 1;
  const opener = ([label, members]) =>
    members.length === 1
      ? stepButton(members[0])
      : button(`${label} …`, () => offer(`${title}: ${label}`, members), {
          "data-steps": members.map(({ text }) => `[${text}]`).join(""),
        });
  const isCounting =
    !isSplit && steps.length > 2 * LONG_MENU && steps.every((step) => kindOf(step) === "income");
  const count = (step) =>
    button(step.pieces.traders ?? 0, () => playStep(step), {
      "data-step": step.text,
      "aria-label": order(step, session.state.position),
    });
  const items = isSplit
    ? [...groups].map(opener)
    : steps.map((step) => (isCounting ? count : stepButton)(step));
  const columns = isCounting ? 6 : Math.min(Math.ceil(items.length / LONG_MENU), 3);
  const choices = h("div", { class: "choices", "data-columns": columns }, items);
  openMenu(title, [isCounting && h("p", {}, say("how-many-traders")), choices], beside);
}

const titleOf = (kind, name) => (kind === "province" ? say("province", { name }) : name);

function light() {
  if (session.game.draft) return;
  for (const element of byId("map").querySelectorAll(PLACES)) {
    const kind = KINDS.find((kind) => element.dataset[kind]);
    const steps = kind
      ? legalSteps().filter((step) => isAt(step, kind, element.dataset[kind]))
      : [];
    setAttribute(element, "data-lit", [...new Set(steps.map(kindOf))].join(" ") || null);
    setControl(element, steps.length > 0);
  }
}

/** A mouse can point at one post, and so at the steps that concern it. A finger is too broad. */
function narrowing(target, event) {
  const post = target.closest("[data-route] :is([data-piece], [data-post])");
  if (event.pointerType !== "mouse" || !post) return () => true;
  const [{ piece }, isShip] = [post.dataset, Boolean(post.closest("[data-ship]"))];
  return (step) => {
    const takes = ["lift", "remove", "displace"].includes(kindOf(step));
    const taken = `p${step.owner ?? session.state.toMove}:${letter(step.shape)}`;
    return (
      step.reward || (Boolean(step.ship) === isShip && (piece ? takes && taken === piece : !takes))
    );
  };
}

onPress(byId("map"), (target, event) => {
  const { dataset } = target.closest(PLACES) ?? {};
  const kind = KINDS.find((kind) => dataset?.[kind]);
  if (!kind || session.game.draft) return;
  const [name, concerns] = [dataset[kind], narrowing(target, event)];
  // A tap while a bot is to move means nothing, whatever is legal by the time that it is its turn.
  if (!isPersonToMove()) return;
  return act(() => {
    const here = legalSteps().filter((step) => isAt(step, kind, name));
    const steps = here.some(concerns) ? here.filter(concerns) : here;
    if (steps.length === 1 && !CONFIRMED.includes(kindOf(steps[0]))) return playNow(steps);
    if (steps.length) offer(titleOf(kind, name), steps, place(kind, name));
  });
});

onChange(() => {
  light();
  if (session.state !== stateShown || !(isPersonToMove() || session.game.draft)) closeMenu();
  stateShown = session.state;
});

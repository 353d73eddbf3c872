// Lights the places of the legal steps, and turns a click on one into a step.

import { button, byId, h } from "../shared/dom.js";
import { game, isBusy, isPersonToMove, onChange, play } from "../game/game.js";
import { closeMenu, openMenu } from "../shared/menu.js";
import { nameOf, onDrawn, place } from "../board/picture.js";
import { tutor } from "./tutor.js";
import { describe, term } from "../shared/words.js";

// These cost or commit enough to be named before they are played, even where there is no other.
const CONFIRMED = ["displace", "claim", "use", "walk", "jump"];

let stepsAt = new Map();

export function playStep(step) {
  closeMenu();
  if (!isBusy()) return play([step], tutor);
}

/** Offer some steps in a menu. */
export function offer(title, steps, beside) {
  const item = (step) =>
    button(describe(step, nameOf), () => playStep(step), { "data-step": step.text });
  openMenu(title, h("div", { class: "choices" }, steps.map(item)), beside);
}

function light() {
  stepsAt = new Map();
  for (const step of isPersonToMove() ? game.state.legalSteps : []) {
    for (const kind of ["route", "city", "province"].filter((kind) => step[kind])) {
      const element = place(kind, step[kind]);
      stepsAt.set(element, [...(stepsAt.get(element) ?? []), step]);
    }
  }
  for (const element of byId("map").querySelectorAll("[data-lit]")) {
    for (const name of ["data-lit", "tabindex", "role"]) element.removeAttribute(name);
  }
  for (const [element, steps] of stepsAt) {
    element.dataset.lit = [...new Set(steps.map((step) => term(step.kind)))].join(" ");
    element.setAttribute("tabindex", 0);
    element.setAttribute("role", "button");
  }
}

/** A mouse can point at one post, and so at the steps that concern it. A finger is too broad. */
function narrow(steps, event) {
  if (event.pointerType !== "mouse") return steps;
  const piece = event.target.closest("[data-route] [data-piece]")?.dataset.piece;
  const pieceOf = (step) => `p${step.owner ?? game.state.toMove}:${term(step.shape)[0]}`;
  const concerns = (step) => {
    const takesPiece = ["lift", "remove", "displace"].includes(term(step.kind));
    if (piece) return step.reward || (takesPiece && pieceOf(step) === piece);
    return !takesPiece || !event.target.closest("[data-post]");
  };
  return steps.some(concerns) ? steps.filter(concerns) : steps;
}

function choose(event) {
  const element = event.target.closest("[data-lit]");
  if (!element || isBusy()) return;
  const steps = narrow(stepsAt.get(element), event);
  if (steps.length === 1 && !CONFIRMED.includes(term(steps[0].kind))) return playStep(steps[0]);
  const { route, city, province } = element.dataset;
  offer(route ?? city ?? `Province ${province}`, steps, element.querySelector("[data-halo]"));
}

byId("map").addEventListener("click", choose);
byId("map").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  return choose(event);
});
onDrawn(light);
onChange(() => game.hold === "editing" || closeMenu());

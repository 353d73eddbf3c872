// The bars above the board, for what has gone wrong. Each kind has one, until it is cleared.

import { button, byId, h } from "./dom.js";
import { language, say, word } from "./language.js";

export function alertOf(kind, words, ...buttons) {
  clearAlert(kind);
  const attributes = { class: "alert", "data-alert": kind };
  byId("alerts").append(h("div", attributes, h("p", {}, words), buttons));
}

export const clearAlert = (kind) => byId("alerts").querySelector(`[data-alert=${kind}]`)?.remove();

export const dismissal = (kind) =>
  button("×", () => clearAlert(kind), { class: "close", "aria-label": say("close") });

/** Show an error, unless it only says that a call was called off. */
export function report(error, retry) {
  if (error.name === "AbortError") return;
  const again = () => {
    clearAlert("error");
    return retry();
  };
  alertOf("error", explain(error), retry && button(say("retry"), again), dismissal("error"));
}

let seatName = (seat) => word("seat", seat);

/** Set what messages call the seats of the game on the board. */
export const callSeats = (nameOf) => (seatName = nameOf);

/** The service's words for a problem, as someone needs them who has not seen the record. */
export function plainly(message) {
  return message
    .replace(/\s*Legal here:.*/s, "")
    .replace(/^(game\.\w+|steps\[\d+\])[:,] |\bline \d+: /g, "")
    .replace(/\bp(\d)\b(:?)/g, (_, seat, owns) => seatName(seat) + (owns && "’s "));
}

/** An error in words. The service gives its reasons in English. */
export function explain(error) {
  if (!error.problems) return error.message;
  const messages = error.problems.length ? error.problems : [error];
  return inEnglish(messages.map(({ message }) => plainly(message)).join("\n"));
}

export const inEnglish = (text) => [
  language !== "en" && `${say("service-says")} `,
  h("span", { lang: "en" }, text),
];

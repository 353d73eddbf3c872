// Steps and moves in words, from the typed fields of the API.

import { listed, say, word } from "../shared/language.js";
import { kindOf, letter, term } from "../shared/terms.js";
import { nameOf } from "./seats.js";

export const markerName = (marker) => say("marker", { marker: term(marker) });

export function pieces({ traders = 0, merchants = 0 } = {}) {
  const parts = [
    traders && say("traders", { count: traders }),
    merchants && say("merchants", { count: merchants }),
  ];
  return traders || merchants ? listed(parts.filter(Boolean)) : say("no-pieces");
}

/** A step as a choice in a `Position`, such as "Place a trader". The click has named the place. */
export function order(step, { cities = [] }) {
  const { offices = [] } = cities.find(({ name }) => name === step.city) ?? {};
  const [left, right] = offices.slice(step.space - 1).map(({ seat }) => nameOf(seat));
  const words = say(`order-${form(step)}`, { ...values(step), left, right });
  return step.ship ? say("with-ship", { words }) : words;
}

/** What a move or a correction did, in sentences. */
export function story({ steps = [], correction }) {
  if (correction) return say("did-correct", { places: listed(corrected(correction)) });
  const at = (kind) => steps.filter((step) => kindOf(step) === kind).map(placeOf);
  const [from, to] = [at("lift"), at("drop")];
  if (!steps[0]?.owner && from.length === to.length && steps.length === 2 * from.length) {
    const places = (names) => listed([...new Set(names)]);
    const count = (shape) => steps.filter((step) => letter(step.shape) === shape).length / 2;
    const moved = pieces({ traders: count("t"), merchants: count("m") });
    return say("did-move", { pieces: moved, from: places(from), to: places(to) });
  }
  const told = steps.length > 1 ? steps.filter((step) => kindOf(step) !== "done") : steps;
  return sentences(told.map((step) => say(`did-${form(step)}`, values(step))));
}

/** The markers and the prestige that some entries of a history brought. */
export function gains(entries) {
  const taken = entries.filter((entry) => entry.markerTaken);
  const prestige = [];
  for (const entry of entries)
    entry.prestige?.forEach((count, index) => (prestige[index] = (prestige[index] ?? 0) + count));
  const gained = (count, index) => count && say("gains", { name: nameOf(index + 1), count });
  return sentences([
    ...taken.map(({ markerTaken }) => say("takes-marker", { marker: term(markerTaken) })),
    ...prestige.map(gained).filter(Boolean),
  ]);
}

export const sentences = (all) =>
  all.length ? all.reduce((first, second) => say("sentences", { first, second })) : "";

const placeOf = ({ route = "", ship }) => (ship ? say("with-ship", { words: route }) : route);

function form(step) {
  const kind = kindOf(step);
  if (kind === "claim") return `claim-${term(step.reward)}`;
  if (kind === "use") return step.ability ? "use-develop" : step.city ? "use-swap" : "use";
  return step.owner && ["lift", "drop"].includes(kind) ? `${kind}-owned` : kind;
}

function values(step) {
  return {
    ...step,
    place: placeOf(step),
    shape: letter(step.shape),
    owner: step.owner && nameOf(step.owner),
    with: step.withShape && word("shape", letter(step.withShape)),
    pieces: pieces(step.pieces),
    marker: term(step.marker),
    ability: term(step.ability),
  };
}

function corrected(correction) {
  const subject = (line) => {
    const [keyword, name] = line.split(" ");
    if (["route", "city", "marker"].includes(keyword)) return name;
    if (keyword === "seat") return nameOf(name.slice(1));
    return say("corrected-part", { part: keyword });
  };
  return [
    ...new Set(
      correction
        .trim()
        .split("\n")
        .filter((line) => line !== "play")
        .map(subject),
    ),
  ];
}

// Steps and terms in plain words, from the typed fields of the API.

/** `MARKER_ACTIONS3` is "actions3", as in the notation. */
export const term = (value = "") =>
  value
    .replace(/^(STEP_KIND|HOUSE_RULE|[A-Z]+)_/, "")
    .toLowerCase()
    .replaceAll("_", "-");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share = 0) => `${Math.round(100 * share)}%`;

export const EDITIONS = {
  EDITION_CLASSIC: "Classic (2009, 2010)",
  EDITION_BIGBOX: "Big Box (2020)",
};

export const HOUSE_RULES = {
  HOUSE_RULE_KEYS_SCORE: "Keys at the top score like other abilities",
  HOUSE_RULE_FINISH_TURN: "An empty pile ends the game after the turn",
  HOUSE_RULE_LONGEST_NETWORK: "The best network has most cities",
};

export const MARKERS = {
  MARKER_EXTRA: "extra office",
  MARKER_SWAP: "swap",
  MARKER_REMOVE3: "remove 3",
  MARKER_MOVE3: "move 3",
  MARKER_DEVELOP: "develop",
  MARKER_ACTIONS3: "+3 actions",
  MARKER_ACTIONS4: "+4 actions",
};

export const ENDINGS = {
  ENDING_PRESTIGE: "A player reached the last space of prestige.",
  ENDING_MARKERS: "The markers ran out.",
  ENDING_CITIES: "Enough cities are complete.",
};

export function pieces({ traders, merchants } = {}) {
  const parts = [traders && plural(traders, "trader"), merchants && plural(merchants, "merchant")];
  return parts.filter(Boolean).join(" and ");
}

/** A step as an order, such as "Place a trader". The place is left out, as the click names it. */
export function describe(step, nameOf) {
  const piece = step.owner
    ? `${nameOf(step.owner)}’s ${term(step.shape)}`
    : `a ${term(step.shape)}`;
  switch (term(step.kind)) {
    case "income":
      return `Take ${pieces(step.pieces)}`;
    case "displace":
      return `Displace ${piece} with a ${term(step.withShape)}, paying ${pieces(step.pieces)}`;
    case "claim":
      return `Claim ${reward(step)}`;
    case "use":
      if (step.ability) return `Use develop on ${term(step.ability)}`;
      if (step.city) return `Swap offices ${step.space} and ${step.space + 1} in ${step.city}`;
      return `Use ${MARKERS[step.marker]}`;
    case "draw":
      return capital(MARKERS[step.marker]);
    case "marker":
      return "Put the marker here";
    case "pawn":
      return `Put the pawn in ${step.province}`;
    case "walk":
      return `Walk the pawn to ${step.province}`;
    case "jump":
      return `Jump the pawn to ${step.province}, for an action`;
    case "end":
      return "End turn";
    case "done":
      return "Done";
    default:
      return `${capital(term(step.kind))} ${piece}`;
  }
}

/** A move or a correction in the notation, with names in place of `p2`. */
export function spell({ steps = [], correction }, nameOf) {
  const lines = correction?.split("\n").filter((line) => line && line !== "play");
  const text = (lines ?? steps.map((step) => step.text)).join("; ");
  return text.replace(/\bp(\d)\b(:?)/g, (_, seat, owns) => nameOf(seat) + (owns && "’s "));
}

function reward(step) {
  switch (term(step.reward)) {
    case "office":
      return `and open an office in ${step.city}`;
    case "extra":
      return `and put a ${term(step.shape)} in ${step.city} as an extra office`;
    case "develop":
      return `and develop ${term(step.ability)}`;
    case "table":
      return `and take the table’s ${step.points} points`;
    default:
      return "with no reward";
  }
}

// The API's enums, as the notation spells them.

/** `MARKER_ACTIONS3` is "actions3". */
export const term = (value = "") =>
  value
    .replace(/^(STEP_KIND|HOUSE_RULE|[A-Z]+)_/, "")
    .toLowerCase()
    .replaceAll("_", "-");

/** "t" or "m". */
export const letter = (shape) => term(shape).charAt(0);

export const kindOf = (step) => term(step?.kind);

export const SHAPES = ["SHAPE_TRADER", "SHAPE_MERCHANT"];
export const MARKERS = ["extra", "swap", "remove3", "move3", "develop", "actions3", "actions4"];
export const PRIVILEGES = ["white", "orange", "pink", "black"];
export const STYLES = [
  "hansa",
  "actions",
  "rush",
  "east-west",
  "keys",
  "markers",
  "coellen",
  "blocker",
];

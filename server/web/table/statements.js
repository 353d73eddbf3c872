// What someone has stated of a table, as a value for each key, and the position lines that say it.
//
// The keys are `route R`, `ships R`, `marker R`, `city C`, `extra C`, `table POINTS`, `seat pN PART`,
// `linked pN`, `turn`, `actions`, `round`, `permits`, `pawn` and `unseen`. The lines depend on the
// values alone, never on the order in which they were given.

import { MARKERS, letter, term } from "../shared/terms.js";

const ON_THE_MAP = /^(route|ships|marker|city|extra|table|pawn)\b/;

export const isOnMap = (key) => ON_THE_MAP.test(key);

export const pieceText = ({ seat, shape }) => `p${seat}:${letter(shape)}`;

/** What a `Position` has for a key. A count of pieces or of markers is an object. */
export function valueIn(position, key) {
  const [kind, name, part] = key.split(" ");
  const route = position.routes?.find((route) => route.name === name) ?? {};
  const city = position.cities?.find((city) => city.name === name) ?? {};
  const values = {
    route: () => route.pieces ?? [],
    ships: () => route.ships ?? [],
    marker: () => term(route.marker),
    city: () => city.offices ?? [],
    extra: () => city.extraOffices ?? [],
    table: () => position.table?.find(({ points }) => points === Number(name))?.seat ?? 0,
    seat: () => seatValue(position.seats[name.slice(1) - 1], part),
    linked: () => position.eastWest?.includes(Number(name.slice(1))) ?? false,
    turn: () => position.turn,
    actions: () => position.actionsLeft ?? 0,
    round: () => position.round,
    permits: () => position.permitsSpent ?? [],
    pawn: () => position.pawn ?? "",
    unseen: () => counts((kind) => position.unseen?.[kind] ?? 0),
  };
  return values[kind]();
}

const counts = (countOf) => Object.fromEntries(MARKERS.map((kind) => [kind, countOf(kind)]));

function seatValue({ supply = {}, developed = {}, markers = [], ...seat }, part) {
  if (part === "supply") return { traders: supply.traders ?? 0, merchants: supply.merchants ?? 0 };
  if (part === "markers")
    return counts((kind) => markers.filter((held) => term(held) === kind).length);
  return (
    { prestige: seat.prestige, used: seat.usedMarkers, plate: seat.plate, ...developed }[part] ?? 0
  );
}

const listing = (items) => items.filter(Boolean).join(" ") || "none";
const markerList = (held) =>
  MARKERS.filter((kind) => held[kind])
    .map((kind) => `${held[kind]} ${kind}`)
    .join(", ") || "none";

function seatPart(part, value) {
  if (part === "markers") return markerList(value);
  if (part !== "supply") return ["prestige", "used", "plate"].includes(part) ? value : `+${value}`;
  return (
    [value.traders ? `${value.traders}t` : "", value.merchants ? `${value.merchants}m` : ""].join(
      "",
    ) || "none"
  );
}

/** The position lines of some statements about `base`, a `Position`. */
export function linesOf(stated, base) {
  const now = (key) => stated[key] ?? valueIn(base, key);
  const lineOf = (key) => {
    const [[kind, name, part], value] = [key.split(" "), stated[key]];
    
    switch (kind) {
      case "route":
      case "ships":
        return `route ${name} ${kind === "ships" ? "ship " : ""}${listing(value.map(pieceText).sort())}`;
      case "city":
      case "extra":
        return `city ${name} ${kind === "extra" ? "extra " : ""}${listing(value.map(pieceText))}`;
      case "marker":
        return `${key} ${value || "none"}`;
      case "table":
        return `${key} ${value ? `p${value}` : "none"}`;
      case "seat":
        return `${key} ${seatPart(part, value)}`;
      case "linked":
        return `east-west ${listing(base.seats.map(({ seat }) => now(`linked p${seat}`) && `p${seat}`))}`;
      
      case "pawn":
        return `pawn in ${value}`;
      case "unseen":
        return `unseen ${markerList(value)}`;
      default:
        return turnLine(stated);
    }
  };
  return [...new Set(Object.keys(stated).sort().map(lineOf))];
}

function turnLine({ turn, actions, round, permits }) {
  const parts = [
    turn && `p${turn}`,
    actions !== undefined && `actions ${actions}`,
    round && `round ${round}`, permits && `permits spent ${listing(permits)}`,
  ];
  return `turn ${listing(parts)}`;
}

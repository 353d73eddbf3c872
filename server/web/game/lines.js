// A line is one way that a game went: the `start` and `entries` of a `History` message, and an `id`.
// Lines are never changed, and share the entries that they have in common.

import { kindOf } from "../shared/terms.js";

const RESULT = /^\\?result *:.*\n/im;
const BOTS = /^bots *:(.*)\n/im;

/** Not `randomUUID`, which a page that is served over a LAN does not have. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const textOf = (entry) => entry.step?.text ?? entry.correction.trimEnd();

/** A line from a history. A `result` header is true of these entries alone, so it is kept apart. */
export function lineOf({ start, entries }) {
  const result = start.match(RESULT)?.[0];
  return { id: newId(), start: start.replace(RESULT, "").replace(BOTS, ""), entries, result };
}

/** A new line with the first `count` entries of another. */
export function branch({ start, stated, entries }, count, fields = {}) {
  return { id: newId(), start, stated, entries: entries.slice(0, count), ...fields };
}

/** The line, with the further entries of a history that goes on from it. */
export function extended(line, history) {
  const entries = [...line.entries, ...history.entries.slice(line.entries.length)];
  return { ...line, entries, result: undefined };
}

/** The record as it stood after the first `count` entries, one a line. */
export function recordOf({ start, entries }, count = entries.length) {
  return [start.trimEnd(), ...entries.slice(0, count).map(textOf), ""].join("\n");
}

/** The record for a file: a turn a line, with its result and with who plays each seat. */
export function fileOf(line, bots) {
  const seat = (bot) => (bot ? `${bot.style} ${bot.level}` : "person");
  const added =
    (bots.some(Boolean) ? `bots: ${bots.map(seat).join(", ")}\n` : "") + (line.result ?? "");
  const [header, ...position] = line.start.trim().split("\n\n");
  const joined = (entry, index) => {
    const next = line.entries[index + 1];
    return textOf(entry) + (entry.seat && next?.seat === entry.seat ? "; " : "\n");
  };
  const typed = position.map((part) => `${part}\n`).join("");
  return `${header}\n${added}\n${typed}${line.entries.map(joined).join("")}`;
}

/** The words for each seat in a history's `bots` header. */
export const botsHeader = ({ start }) => start.match(BOTS)?.[1].split(",") ?? [];

/** The entries grouped into moves. A move covers the entries from `first` up to `end`. */
export function movesOf({ entries }) {
  const moves = [];
  entries.forEach((entry, index) => {
    if (!entry.continuesMove || entry.seat !== moves.at(-1)?.seat) {
      const { seat = 0, round, correction } = entry;
      moves.push({ first: index, seat, round, correction, steps: [], entries: [] });
    }
    moves.at(-1).end = index + 1;
    moves.at(-1).entries.push(entry);
    if (entry.step) moves.at(-1).steps.push(entry.step);
  });
  return moves;
}

/** The move that the entry before `cursor` belongs to. */
export function moveBefore(line, cursor) {
  return movesOf(line).find((move) => move.first < cursor && cursor <= move.end);
}

export const drawsOf = ({ entries }) =>
  entries.map((entry) => entry.step).filter((step) => kindOf(step) === "draw");

/** How many entries two lines have in common from their start, or -1 if they start differently. */
export function sharedEntries(one, other) {
  if (one.start !== other.start) return -1;
  const differs = (entry, index) =>
    !other.entries[index] || textOf(entry) !== textOf(other.entries[index]);
  const count = one.entries.findIndex(differs);
  return count < 0 ? one.entries.length : count;
}

export const isPartOf = (line, other) => sharedEntries(line, other) === line.entries.length;

/** The index of the entry on a line of `recordOf(line)`, or -1 if no entry is on it. */
export function entryOnLine(line, number) {
  let last = line.start.trimEnd().split("\n").length;
  if (!(number > last)) return -1;
  return line.entries.findIndex((entry) => number <= (last += textOf(entry).split("\n").length));
}

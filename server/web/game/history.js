// Questions about a `History` message: its start and its entries.

const line = (entry) => entry.step?.text ?? entry.correction.trimEnd();

/** The record as it stood after the first `count` entries. */
export function recordOf({ start, entries }, count = entries.length) {
  return [start.trimEnd(), ...entries.slice(0, count).map(line), ""].join("\n");
}

/** The entries grouped into moves. A move covers the entries from `first` up to `end`. */
export function movesOf({ entries }) {
  const moves = [];
  entries.forEach((entry, index) => {
    if (!entry.continuesMove || entry.seat !== moves.at(-1)?.seat) {
      const { seat = 0, round, correction } = entry;
      moves.push({ first: index, seat, round, correction, steps: [] });
    }
    moves.at(-1).end = index + 1;
    if (entry.step) moves.at(-1).steps.push(entry.step);
  });
  return moves;
}

/** The move that the entry before `cursor` belongs to. */
export function moveBefore(history, cursor) {
  return movesOf(history).find((move) => move.first < cursor && cursor <= move.end);
}

/** How many entries two histories have in common, from their start. */
export function sharedEntries(one, other) {
  if (one.start !== other.start) return 0;
  const differs = (entry, index) =>
    !other.entries[index] || line(entry) !== line(other.entries[index]);
  const count = one.entries.findIndex(differs);
  return count < 0 ? one.entries.length : count;
}

/** The index of the entry on a line of `recordOf(history)`, or -1 if no entry is on it. */
export function entryOnLine(history, number) {
  let last = history.start.trimEnd().split("\n").length;
  if (!(number > last)) return -1;
  return history.entries.findIndex((entry) => number <= (last += line(entry).split("\n").length));
}

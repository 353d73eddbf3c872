// Who may move, and playing, undoing and looking through a game. Only `playNow` is for within `act`.

import { term } from "../shared/terms.js";
import { branch, drawsOf, extended, movesOf, recordOf, sharedEntries } from "./lines.js";
import { act, isAtEnd, mainLine, read, session, show } from "./session.js";

const BETWEEN_MOVES = ["action", "draw", "marker", "pawn", "over"];

const listeners = [];
const holds = [];

/** `listener(move)` runs when a person has finished a move. */
export const onMove = (listener) => listeners.push(listener);

/** While `holds()` is true, nobody moves. */
export const holdWhile = (hold) => holds.push(hold);

export const isHeld = () =>
  Boolean(session.game.draft || session.game.warning) || holds.some((hold) => hold());
export const isMidMove = (state, seat) =>
  state.toMove === seat && !BETWEEN_MOVES.includes(term(state.phase));
export const botOf = (seat, game = session.game) => game.bots[seat - 1] ?? null;

/** Whether play goes on by itself here. In the past, a fix or practice, a person plays every seat. */
export function isRunning(view = session) {
  const { game, line, browsing } = view;
  return isAtEnd(view) && !line.fix && !line.scratch && (line.id === game.main || !browsing);
}

export const isBotToMove = () => isRunning() && Boolean(botOf(session.state.toMove));
export const isPersonToMove = () => !isBotToMove() && !session.state.result && !isHeld();

/** Whether the board must stay where it is until something is finished or cancelled. */
export const isPinned = () =>
  Boolean(session.game.draft || session.game.warning || session.line.fix);

/** Play steps at the cursor, or with none, make the draw that is due. The past gets a new line. */
export async function playNow(steps) {
  const { game, cursor } = session;
  const isByPerson = !isBotToMove();
  let line = isAtEnd()
    ? session.line
    : branch(session.line, cursor, { scratch: session.line.scratch });
  let { state } = session;
  const advance = async (options) => {
    const reply = await read({ record: recordOf(line) }, options);
    [line, state] = [extended(line, reply.history), reply.state];
  };
  if (steps.length) await advance({ steps });
  const drawsItself = !game.ownDraws && !line.fix && !line.scratch;
  if (term(state.phase) === "draw" && (drawsItself || !steps.length)) {
    const known = knownDraw(line, state);
    await advance(known ? { steps: [known] } : { sampleDraws: true });
  }
  await show({ line, state });
  const moves = isByPerson ? movesOf(line).filter(({ seat, end }) => seat && end > cursor) : [];
  for (const move of moves) {
    const isWhole = move.end < line.entries.length || !isMidMove(state, move.seat);
    if (isWhole) listeners.forEach((listener) => listener(move));
  }
}

/** The pile has one order: a marker that any line has turned over comes up again in its place. */
function knownDraw(line, { legalSteps }) {
  const place = drawsOf(line).length;
  const seen = [mainLine(), ...session.game.lines].map((other) => drawsOf(other)[place]);
  return seen.find((draw) => legalSteps.some(({ text }) => text === draw?.text));
}

/** Look at a place in a line: by default the end of the one on the board. */
export function goTo(cursor, line) {
  return act(() => (isPinned() ? null : visit(line ?? session.line, cursor)));
}

export const backToGame = () => act(() => (isPinned() ? null : visit(mainLine())));

/** Within `act`. The line is looked up anew, as it may have grown while this waited. */
export function visit(line, cursor = Infinity) {
  const now = session.game.lines.find(({ id }) => id === line.id) ?? line;
  return show({ line: now, cursor: Math.min(cursor, now.entries.length), browsing: !now.fix });
}

/** Make the line on the board the one that counts. */
export const adopt = () =>
  act(() => show({ line: session.line, main: "trial", fields: { warning: null } }));

/** How many entries an undo leaves: it takes back a person's last move, or one step of a move under way. */
export function undoPoint() {
  const { game, line, state } = session;
  const byPerson = (move) =>
    move.seat ? !isRunning() || !botOf(move.seat) : move.correction || game.ownDraws || line.fix;
  const move = movesOf(line).findLast(byPerson);
  const floor = line.fix?.kept ?? (line.id === game.main ? 0 : sharedEntries(line, mainLine()));
  if (!move || !isAtEnd() || move.end <= floor || line.scratch) return null;
  const isUnderWay = move.end === line.entries.length && isMidMove(state, move.seat);
  return isUnderWay ? move.end - 1 : Math.max(move.first, floor);
}

export const undo = () => act(() => undoPoint() === null || takeBack(undoPoint()));

/** Within `act`, go back to `count` entries. What is taken back stays, as a line of its own. */
export function takeBack(count) {
  const { game, line, state } = session;
  const fields = { warning: null };
  const isUnfinished =
    count === line.entries.length - 1 && isMidMove(state, line.entries[count].seat);
  if (line.fix || isUnfinished)
    return show({
      line: { ...line, entries: line.entries.slice(0, count), result: undefined },
      fields,
    });
  return show({ line: branch(line, count), main: line.id === game.main && "undo", fields });
}

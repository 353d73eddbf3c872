// The game on the page, and every way in which it changes.
//
// The service is asked for each new state and its picture. Only when both have come does `game`
// change, so a refusal or a lost connection loses nothing.

import { call } from "../shared/api.js";
import { clearError } from "../shared/dialog.js";
import { moveBefore, movesOf, recordOf } from "./history.js";
import { keep, recall } from "../shared/storage.js";

const STORED_VERSION = 1;
const MID_MOVE = ["PHASE_MOVING", "PHASE_DISPLACED", "PHASE_REMOVING", "PHASE_MOVING3"];

export const game = {
  /** Every step of the game, and how many of them are played on the board. */
  history: null,
  cursor: 0,
  /** The service's `State` at the cursor, and its picture. */
  state: null,
  picture: "",
  /** `levels` has a bot's level for each seat, or 0 for a person. `pace` is in milliseconds. */
  settings: { levels: [], tutor: false, ownDraws: false, pace: 900 },
  /** The game as it was, while another line is tried, or a move is fixed and `rest` waits. */
  detour: null,
  /** Why the bots wait: "paused", "editing" or "tutor". */
  hold: null,
  /** What the tutor has to say of the last move. */
  warning: null,
  /** Whether the last change was a step through the record, rather than play. */
  browsing: false,
};

const listeners = [];
let work = new AbortController();

/** `listener(signal)` runs after each change. The signal aborts as the next change begins. */
export const onChange = (listener) => listeners.push(listener);
export const untilNextChange = () => work.signal;

export const isBusy = () => "busy" in document.body.dataset;
export const isAtEnd = () => game.cursor === game.history.entries.length;
export const isBot = (seat) => game.settings.levels[seat - 1] > 0;
export const isFixing = () => Boolean(game.detour?.rest);
export const isMidMove = (state, seat) => state.toMove === seat && MID_MOVE.includes(state.phase);

/** Whether a bot decides next. Earlier in the game, and in a fix, a person plays every seat. */
export const isBotToMove = () => isAtEnd() && !isFixing() && isBot(game.state.toMove);
export const isPersonToMove = () =>
  !isBotToMove() && !game.state.result && !["editing", "tutor"].includes(game.hold);

/** Replace the game with what `fetchFields(signal)` returns: the fields that change. */
export async function change(fetchFields) {
  work.abort();
  const { signal } = (work = new AbortController());
  document.body.dataset.busy = "";
  try {
    const next = { ...game, warning: null, browsing: false };
    if (next.hold === "tutor") next.hold = null;
    Object.assign(next, await fetchFields(signal));
    next.picture = await draw(next.state.record, stepsToShow(next), signal);
    signal.throwIfAborted();
    Object.assign(game, next);
    clearError();
  } finally {
    if (!signal.aborted) finishChange();
  }
}

/** Make the bots wait, or with null let them go on. This needs no call, so it cannot fail. */
export function holdBots(hold) {
  work.abort();
  work = new AbortController();
  game.hold = hold;
  finishChange();
}

/** Change some fields, with the board as it is. */
export const update = (fields) => change(() => fields);

export async function draw(record, move, signal) {
  return (await call("RenderBoard", { game: { record }, move: move.map(bare) }, signal)).svg;
}

/** The fields of a game that stands at the end of a record, after any further steps. */
export async function read(record, signal, { steps = [], sampleDraws = false } = {}) {
  const request = { game: { record }, steps: steps.map(bare), sampleDraws, includeHistory: true };
  const { state, history } = await call("PlaySteps", request, signal);
  history.entries ??= [];
  state.legalSteps ??= [];
  return { state, history, cursor: history.entries.length };
}

/** Start on another game. Its seats are people, unless `settings` has their levels. */
export function load(record, settings = {}, hold = null) {
  return change(async (signal) => ({
    ...(await read(record, signal)),
    settings: { ...game.settings, levels: [], ...settings },
    detour: null,
    hold,
  }));
}

/** Bring back the game from before a reload, and say whether there was one. */
export async function restore() {
  const { version, ...stored } = recall("game") ?? {};
  if (version === undefined) return false;
  if (version !== STORED_VERSION) {
    throw new Error("The game kept in this browser is from a newer version of hansa.");
  }
  await change(async (signal) => ({ ...stored, state: await stateAt(stored, signal) }));
  return true;
}

/**
 * Play steps at the cursor, or with none, sample the draw that is due.
 * `judge(fields, signal)` may return more fields to change.
 */
export function play(steps, judge) {
  const sampleDraws = !steps.length || (!game.settings.ownDraws && !isFixing());
  return change(async (signal) => {
    const record = recordOf(game.history, game.cursor);
    const fields = { ...(await read(record, signal, { steps, sampleDraws })), detour: branch() };
    return { ...fields, ...(await judge?.(fields, signal)) };
  });
}

/** The detour that a change at the cursor is part of: before the game's end, it starts one. */
export function branch() {
  return game.detour ?? (isAtEnd() ? null : { history: game.history, cursor: game.cursor });
}

export function goTo(cursor, history = game.history, fields = {}) {
  return change(async (signal) => {
    const state = await stateAt({ history, cursor }, signal);
    return { history, cursor, state, browsing: true, ...fields };
  });
}

/** Drop every entry from `count` on. */
export function cutTo(count, fields = {}) {
  return change(async (signal) => ({
    ...(await read(recordOf(game.history, count), signal)),
    ...fields,
  }));
}

/** How many entries an undo leaves: it takes back a person's last move, or one step of a move under way. */
export function undoPoint() {
  const { history, state, settings, detour } = game;
  const byPerson = (move) =>
    move.seat ? isFixing() || !isBot(move.seat) : move.correction || settings.ownDraws;
  const move = movesOf(history).findLast(byPerson);
  if (!move || !isAtEnd() || (isFixing() && move.first < detour.kept)) return null;
  return move.end === game.cursor && isMidMove(state, move.seat) ? move.end - 1 : move.first;
}

function finishChange() {
  delete document.body.dataset.busy;
  if (!game.state) return;
  const { history, cursor, settings, detour, hold, warning } = game;
  keep("game", { version: STORED_VERSION, history, cursor, settings, detour, hold, warning });
  listeners.forEach((listener) => listener(work.signal));
}

const bare = ({ text }) => ({ text });

async function stateAt({ history, cursor }, signal) {
  const { state } = await call(
    "PlaySteps",
    { game: { record: recordOf(history, cursor) } },
    signal,
  );
  return { legalSteps: [], ...state };
}

/** The arrows: the move stepped onto, or in play, all that another seat has just done. */
function stepsToShow({ history, cursor, state, settings, browsing, hold }) {
  if (hold === "editing") return [];
  if (browsing || hold === "tutor") return moveBefore(history, cursor)?.steps ?? [];
  const decided = history.entries.slice(0, cursor).filter((entry) => entry.seat);
  const seat = decided.at(-1)?.seat;
  if (!settings.levels[seat - 1] && !state.result) return [];
  const first = decided.findLastIndex((entry) => entry.seat !== seat) + 1;
  return decided.slice(first).map((entry) => entry.step);
}

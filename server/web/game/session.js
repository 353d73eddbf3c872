// The game on the page, and the one way in which it changes.
//
// Changes wait in a queue, so each starts from the result of the last and no tap is dropped. The
// session changes only when the service has sent the new state and its picture.

import { clearAlert } from "../shared/alerts.js";
import { call, lookUp } from "../shared/api.js";
import { keepingFocus } from "../shared/focus.js";
import { language } from "../shared/language.js";
import { keep } from "../shared/preferences.js";
import { isPartOf, recordOf } from "./lines.js";
import { save } from "./shelf.js";

export const GAME_VERSION = 2;

export const session = {
  /** What is stored: see `newGame`. And its place on the shelf. */
  game: null,
  slot: null,
  /** The line on the board, and how many of its entries are played. */
  line: null,
  cursor: 0,
  /** Whether the board came here by looking through the game, rather than by play. */
  browsing: false,
  /** The service's `State` at the cursor, its `Board`, and the picture. */
  state: null,
  board: null,
  picture: null,
};

/** A game has every line that was played in it. `main` is the id of the one that counts. */
export function newGame(line, fields) {
  return {
    version: GAME_VERSION,
    lines: [line],
    main: line.id,
    shown: line.id,
    /** For each seat, a bot's `style` and `level`, or null for a person. */
    bots: [],
    tutor: false,
    ownDraws: false,
    paused: false,
    /** What the tutor has to say, and the edit of the board that is under way. */
    warning: null,
    draft: null,
    reviews: [],
    ...fields,
  };
}

const listeners = [];
const painters = [];
let queue = Promise.resolve();
let pending = 0;

export const onChange = (listener) => listeners.push(listener);
export const notify = () => keepingFocus(() => listeners.forEach((listener) => listener()));

/** `painter(next)` may return what to draw: a `move` with its `tone`, `control`, or a `record`. */
export const onPaint = (painter) => painters.push(painter);

export const lineById = (id, game = session.game) => game.lines.find((line) => line.id === id);
export const mainLine = (game = session.game) => lineById(game.main, game);
export const isAtEnd = ({ line, cursor } = session) => cursor === line.entries.length;
export const isLive = (view = session) => view.line.id === view.game.main && isAtEnd(view);

/** Run `work` after all that was asked for before it. */
export function act(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return busyWith(done);
}

/** Mark the page as busy until a promise is settled. */
export function busyWith(promise) {
  document.body.toggleAttribute("data-busy", ++pending > 0);
  return promise.finally(() => document.body.toggleAttribute("data-busy", --pending > 0));
}

/**
 * Within `act`, put a line on the board. A `line` that the game lacks is added to it. `fields`
 * change the game, and `main` makes the line the one that counts, giving why the old one was left.
 * With `opened`, a `game` and its `slot`, that game is shown in place of the present one.
 */
export async function show(change = {}) {
  const { opened, fields, main, signal } = change;
  const line = change.line ?? session.line;
  const cursor = change.cursor ?? (change.line ? line.entries.length : session.cursor);
  const browsing = change.browsing ?? (!change.line && session.browsing);
  const isSame = line === session.line && cursor === session.cursor;
  const state =
    change.state ?? (isSame ? session.state : await stateOf(recordOf(line, cursor), signal));
  // Made twice, since the game may be amended while the picture is awaited.
  const changed = () => withLine({ ...(opened ?? session).game, ...fields }, line, main);
  const { board: name, players } = state.position;
  const [picture, { board }] = await Promise.all([
    paint({ game: changed(), line, cursor, browsing, state }, signal),
    lookUp("GetBoard", { board: name, players }),
  ]);
  signal?.throwIfAborted();
  const game = changed();
  const isChanged = fields || main || !(opened ?? session).game.lines.includes(line);
  Object.assign(session, opened, { game, line, cursor, browsing, state, board, picture });
  if (isLive()) game.about = about(state);
  clearAlert("error");
  notify();
  await (isChanged ? store() : markPlace());
}

/** Change fields of the game that the board does not depend on. This needs no service. */
export function amend(fields) {
  session.game = { ...session.game, ...fields };
  notify();
  return busyWith(store());
}

export const redraw = () => act(show);

/** The state at the end of a record, after any further steps, and the history up to it. */
export async function read(game, { steps = [], sampleDraws = false, signal } = {}) {
  const request = { game, steps: steps.map(bare), sampleDraws, includeHistory: true };
  const { state, history } = await call("PlaySteps", request, signal);
  return { state: { legalSteps: [], ...state }, history: { entries: [], ...history } };
}

export async function stateOf(record, signal) {
  return { legalSteps: [], ...(await call("PlaySteps", { game: { record } }, signal)).state };
}

export const bare = ({ text }) => ({ text });

/** What the list of games says of one. */
export function about({ position: { seats, board, round }, result }) {
  return {
    seats: seats.map(({ name, colour }) => ({ name, colour })),
    board,
    round,
    over: !!result,
  };
}

/** A line goes only if another holds all of it, or if it was scratch work and has been left. */
function withLine(game, line, reason) {
  const main = reason ? line.id : game.main;
  const others = game.lines
    .filter(({ id }) => id !== line.id)
    .map((other) => (reason && other.id === game.main ? { ...other, left: reason } : other));
  const isKept = (other, index) =>
    other.id === main ||
    other.fix ||
    !(other.scratch || [line, ...others].some((longer, n) => covers(longer, other, n <= index)));
  return { ...game, main, shown: line.id, lines: [...others.filter(isKept), line] };
}

function covers(longer, line, winsTies) {
  const spare = longer.entries.length - line.entries.length;
  const lasts = longer !== line && !longer.scratch && !longer.fix && !line.result;
  return lasts && (spare > 0 || winsTies) && isPartOf(line, longer);
}

async function paint(next, signal) {
  const parts = Object.assign({ move: [] }, ...painters.map((painter) => painter(next)));
  const { record = next.state.record, move, control, tone, mapOnly } = parts;
  const request = { game: { record }, move: move.map(bare), control, language };
  const key = JSON.stringify(request);
  const { svg } =
    key === session.picture?.key ? session.picture : await call("RenderBoard", request, signal);
  return { key, svg, tone, mapOnly };
}

async function store() {
  await save(session.slot, session.game);
  markPlace();
}

/** Where this tab is, for a reload. */
function markPlace() {
  const { slot, line, cursor, browsing } = session;
  keep("place", { ...slot, line: line.id, cursor, browsing }, "sessionStorage");
}

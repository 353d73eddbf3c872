// The edit that is under way. The game's `draft` holds what was `stated`, and its `earlier` forms.
//
// A statement is never refused or changed, even while the whole is impossible. After each, the
// service works out all the rest afresh from the position before the edit, which is the `base`.
// With `isStart` the statements are the game's start. Otherwise they are a correction after `at`
// entries. The line's entries from `cursor` on are kept.

import { allSeats, tracks } from "../board/seats.js";
import { recordOf } from "../game/lines.js";
import { act, amend, onChange, onPaint, session, show, stateOf } from "../game/session.js";
import { ServiceError, lookUp } from "../shared/api.js";
import { term } from "../shared/terms.js";
import { oddities } from "./oddities.js";
import { isOnMap, linesOf, valueIn } from "./statements.js";

const UNDO_DEPTH = 200;

/** For the draft's `stated`: the `base`, the `record`, and its `state` or its `problems`. */
let worked = null;
let asked = null;

/** The latest that was worked out, if it is of this edit. It may lag behind the statements. */
export const outcome = () => (worked?.edit === editOf(session.game) ? worked : null);

const editOf = ({ draft }) => draft && `${draft.line} ${draft.at} ${draft.isStart}`;

export const isStated = (key) => key in session.game.draft.stated;

/** What was stated for a key, or else what was there before the edit. */
export const valueOf = (key) => session.game.draft.stated[key] ?? valueIn(outcome().base, key);

/** What the key comes to, as far as that is known. */
export const workedOut = (key) => valueIn(outcome().state?.position ?? outcome().base, key);

/** State some values. With null, a key is left to be worked out. */
export function state(values) {
  const { draft } = session.game;
  const isAsBefore = (key, value) =>
    isOnMap(key) &&
    key !== "pawn" &&
    JSON.stringify(value) === JSON.stringify(valueIn(outcome().base, key));
  const all = Object.entries({ ...draft.stated, ...values });
  const stated = Object.fromEntries(
    all.filter(([key, value]) => value !== null && !isAsBefore(key, value)),
  );
  return amend({
    draft: { ...draft, stated, earlier: [...draft.earlier.slice(-UNDO_DEPTH), draft.stated] },
  });
}

export function retract() {
  const { draft } = session.game;
  if (draft.earlier.length)
    return amend({
      draft: { ...draft, stated: draft.earlier.at(-1), earlier: draft.earlier.slice(0, -1) },
    });
}

/** A record's header, and the least that makes a typed position of it. */
export function typedStart(start, lines, board, players) {
  const header = start
    .split("\n\n")[0]
    .replace(/^taverns:.*\n?/m, "")
    .trimEnd();
  const has = (word) => lines.some((line) => line.startsWith(word));
  const needed = [
    !has("turn") && "turn p1",
    players === 2 && !has("pawn") && `pawn in ${board.provinces[0].name}`,
  ];
  return [header, "", ...needed.filter(Boolean), ...lines, ""].join("\n");
}

function recordWith(lines, base) {
  const { game, line, board } = session;
  if (game.draft.isStart)
    return typedStart(line.start, lines, board, session.state.position.players);
  // With the phase first, a `marker` line cannot be read as the step that the game waits for.
  const phase =
    lines.length && term(base.phase) === "marker" ? [`phase marker ${term(base.drawn)}`] : [];
  return recordOf(line, game.draft.at) + [...phase, ...lines, ""].join("\n");
}

const refused = (error) => {
  if (!(error instanceof ServiceError && error.problems.length)) throw error;
  return { problems: error.problems };
};
const attempt = (record) => stateOf(record).then((state) => ({ state, record }), refused);

/** A record that at least shows the stated pieces: abilities at their top free enough for any. */
async function sketch(stated, base) {
  const placed = Object.entries(stated).filter(([key]) => isOnMap(key));
  const top = Object.entries(tracks()).map(
    ([ability, values]) => `${ability} +${values.length - 1}`,
  );
  const generous = [...allSeats().map((seat) => `seat p${seat} ${top.join(" ")}`), "unseen none"];
  const record = recordWith([...linesOf(Object.fromEntries(placed), base), ...generous], base);
  const { problems } = await attempt(record);
  if (!problems) return record;
  const sound = record
    .split("\n")
    .filter((_, index) => !problems.some(({ line }) => line === index + 1));
  return (await attempt(sound.join("\n"))).record;
}

/** Within `act`, work out what is stated now, unless that is done. */
export async function workOut() {
  const { game, board } = session;
  const last = outcome();
  if (!game.draft || last?.stated === game.draft.stated) return;
  const { stated } = game.draft;
  const base = last?.base ?? (await stateOf(recordWith([], null))).position;
  const { problems, state, record } = await attempt(recordWith(linesOf(stated, base), base));
  const fresh = await lookUp("NewGame", { edition: base.edition, seed: 0 });
  worked = {
    edit: editOf(game),
    stated,
    base,
    state,
    problems,
    record: record ?? (await sketch(stated, base)) ?? last?.record,
    oddities: state ? oddities(state, board, fresh.state.position) : [],
  };
  await show();
}

onPaint(
  ({ game }) =>
    game.draft &&
    worked?.edit === editOf(game) && { record: worked.record, mapOnly: !worked.state },
);
onChange(() => {
  const { draft } = session.game;
  if (!draft) worked = null;
  if (draft && draft.stated !== asked)
    act(workOut).catch((error) => {
      asked = null;
      throw error;
    });
  asked = draft?.stated;
});

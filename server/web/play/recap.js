// What the others have done since a person's last turn: in words, as arrows, and played again.

import { chip } from "../board/seats.js";
import { gains, story } from "../board/words.js";
import { moveBefore, movesOf } from "../game/lines.js";
import { botOf, goTo, isPinned } from "../game/playing.js";
import { isAtEnd, onChange, onPaint, session } from "../game/session.js";
import { pause } from "../shared/api.js";
import { button, byId, h, present } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { kindOf } from "../shared/terms.js";

const REPLAY_MS = 1400;

/** The `line` and `moves` that are listed. They stay while one of them is looked at. */
let recap = { moves: [] };
let replaying = null;

/** The moves since the last turn of the person who is to move, or who moved last. */
function missed({ game, line, cursor, state }) {
  const moves = movesOf(line).filter(({ seat, end }) => seat && end <= cursor);
  const persons = [state.toMove, ...moves.map(({ seat }) => seat).reverse()];
  const person = persons.find((seat) => seat && !botOf(seat, game)) ?? state.position.turn;
  const closesTurn = ({ seat, steps }, index) =>
    seat === person &&
    ["end", "walk", "marker"].includes(kindOf(steps[0])) &&
    moves[index + 1]?.seat !== seat;
  const last = moves.findLastIndex(
    (move, index) =>
      closesTurn(move, index) && (index < moves.length - 1 || state.toMove !== person),
  );
  const since = moves.slice(last + 1);
  const hasBegun = since.at(-1)?.seat === person && state.toMove === person;
  return { moves: since.filter(({ seat }) => seat !== person), hasBegun };
}

async function replay() {
  if (replaying) return replaying.abort();
  const { line, moves } = recap;
  const { signal } = (replaying = new AbortController());
  try {
    for (const move of moves.filter(isWorthTelling)) {
      await goTo(move.end, line);
      await pause(REPLAY_MS, signal);
      if (session.cursor !== move.end || session.line.id !== line.id) return;
    }
    await goTo(undefined, line);
  } finally {
    replaying = null;
    show();
  }
}

/** An `end` goes without saying, unless it was the whole turn. */
const isWorthTelling = (move, index, all) =>
  kindOf(move.steps[0]) !== "end" ||
  !all.slice(0, index).some(({ seat, round }) => seat === move.seat && round === move.round);

/** A move in words, with what it gained. */
export const told = (move) =>
  h("span", { class: "story" }, story(move), " ", h("b", {}, gains(move.entries)));

function show() {
  const { game, line, cursor } = session;
  if (isAtEnd()) recap = { line, ...missed(session) };
  const isShown =
    recap.line === line &&
    cursor > recap.moves[0]?.first &&
    !game.draft &&
    !isPinned() &&
    !line.scratch;
  const item = (move) => {
    const attributes = { "aria-current": !isAtEnd() && cursor === move.end && "step" };
    return h(
      "li",
      {},
      button([chip(move.seat), told(move)], () => goTo(move.end), attributes),
    );
  };
  const toggle = button(say(replaying ? "stop" : "replay"), replay, { "data-key": "replay" });
  present(
    byId("recap"),
    isShown && [
      h("header", {}, h("h2", {}, say("since-last-turn")), toggle),
      h("ol", { class: "moves" }, recap.moves.filter(isWorthTelling).map(item)),
    ],
  );
}

onPaint((next) => {
  if (next.game.draft) return null;
  if ((next.browsing && !isAtEnd(next)) || next.game.warning)
    return { move: moveBefore(next.line, next.cursor)?.steps ?? [], tone: "browsed" };
  const { moves, hasBegun } = missed(next);
  const last = next.state.result ? [moveBefore(next.line, next.cursor) ?? []].flat() : [];
  const shown = last.length ? last : hasBegun ? [] : moves;
  return { move: shown.flatMap(({ steps }) => steps), tone: "played" };
});
onChange(show);

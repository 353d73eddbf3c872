// Changing the past and keeping what came after it. The line of a fix has `fix`: the id of its
// `source`, the count of entries `kept`, the entries that wait in `rest`, and any `misfit`.

import { nameOf } from "../board/seats.js";
import { story } from "../board/words.js";
import { alertOf, dismissal, explain } from "../shared/alerts.js";
import { ServiceError } from "../shared/api.js";
import { button, h, primary } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { kindOf } from "../shared/terms.js";
import { branch, entryOnLine, extended, movesOf, recordOf } from "./lines.js";
import { visit } from "./playing.js";
import { act, mainLine, read, session, show, stateOf } from "./session.js";

/** Take a move out, so that what really happened can be played in its place. */
export function startFix(move) {
  const { line } = session;
  const rest = line.entries.slice(move.end);
  const fix = { source: line.id, reason: "fix", kept: move.first, replaced: move, rest };
  return act(() => show({ line: branch(line, move.first, { fix }), fields: { warning: null } }));
}

/**
 * Within `act`, replay the entries that wait. Each must be legal, and fall to the seat that played
 * it. The line stops before the move of the first that does not.
 */
export async function keepRest(line, fields) {
  const { fix, entries } = line;
  const whole = { ...line, entries: [...entries, ...withoutRepeatedEnd(line)] };
  let [count, refusal] = [whole.entries.length, null];
  const replay = () => read({ record: recordOf(whole, count) });
  const { history, state } = await replay().catch((error) => {
    count = error instanceof ServiceError ? entryOnLine(whole, error.problems[0]?.line) : -1;
    if (count < entries.length) throw error;
    refusal = { problems: error.problems };
    return replay();
  });
  const strays = history.entries.findIndex(({ seat }, n) => seat !== whole.entries[n].seat);
  const carried = history.entries.map((entry, n) => ({
    ...entry,
    stated: whole.entries[n].stated,
  }));
  if (strays < 0 && !refusal) return finish(extended(line, { entries: carried }), state, fields);

  const bad = strays < 0 ? count : strays;
  const kept = Math.max(movesOf(whole).find(({ end }) => bad < end).first, entries.length);
  const { seat, step } = whole.entries[bad];
  const due = strays < 0 ? state.toMove : history.entries[bad].seat;
  const misfit = step && seat && due && seat !== due ? { seat, due } : refusal;
  const stopped = extended(line, { entries: carried.slice(0, kept) });
  const rest = whole.entries.slice(kept);
  await show({ line: { ...stopped, fix: { ...fix, kept, rest, misfit } }, fields });
}

/** Someone who fixes a turn's last action may well end the turn, whose `end` also waits. */
function withoutRepeatedEnd({ entries, fix: { kept, rest } }) {
  const last = entries.slice(kept).at(-1);
  const isRepeated =
    [last, rest[0]].every((entry) => kindOf(entry?.step) === "end") && last.seat === rest[0].seat;
  return rest.slice(isRepeated ? 1 : 0);
}

async function finish({ fix, ...line }, state, fields) {
  await show({ line, state, fields, main: fix.source === session.game.main && fix.reason });
  if (fix.rest.length) alertOf("fixed", say("old-line-kept"), dismissal("fixed"));
}

/** The words and buttons for the fix that is under way, if any. */
export function fixNotice() {
  const { fix } = session.line;
  if (!fix) return null;
  // A second press finds the fix over, or at another move.
  const press = (work) => () => act(() => session.line.fix === fix && work(session.line));
  const cancel = button(
    say("cancel"),
    press(async (line) => {
      await show({ line: { ...line, fix: undefined } });
      await visit(mainLine());
    }),
  );
  if (!fix.misfit) {
    return {
      title: say("fixing"),
      body: h("p", {}, say("fixing-advice", { move: story(fix.replaced) })),
      buttons: [primary(say(fix.rest.length ? "keep-rest" : "finish"), press(keepRest)), cancel],
    };
  }
  const [move] = movesOf({ entries: fix.rest });
  const { seat, due } = fix.misfit;
  const without = (line) => keepRest({ ...line, fix: { ...fix, rest: fix.rest.slice(move.end) } });
  const stop = async (line) => finish(line, await stateOf(recordOf(line)));
  return {
    title: say("misfit"),
    body: [
      h("p", { class: "quoted" }, story(move)),
      h(
        "p",
        {},
        due ? say("misfit-seat", { name: nameOf(seat), due: nameOf(due) }) : explain(fix.misfit),
      ),
      h("p", {}, say("misfit-advice")),
    ],
    buttons: [
      button(say("go-on-without"), press(without)),
      button(say("go-on-with"), press(keepRest)),
      button(say("stop-here"), press(stop)),
      cancel,
    ],
  };
}

// Judges each move that a person finishes, and holds the game after a blunder. The person can go on
// playing while it thinks. The bots wait for it.

import { isPartOf, recordOf } from "../game/lines.js";
import { onNotice } from "../game/notice.js";
import { onMove, takeBack } from "../game/playing.js";
import { act, amend, bare, notify, session, show } from "../game/session.js";
import { report } from "../shared/alerts.js";
import { call } from "../shared/api.js";
import { button, h, primary } from "../shared/dom.js";
import { language, say } from "../shared/language.js";
import { term } from "../shared/terms.js";
import { advise } from "./advice.js";

let judging = 0;

export const isJudging = () => judging > 0;

/** The coach's judgement of a move of a line. */
export async function judge(line, { first, steps }) {
  const game = { record: recordOf(line, first) };
  const request = { game, move: steps.map(bare), depth: "HINT_DEPTH_NUDGE", language };
  return (await call("GetHint", request)).judgement;
}

async function watch(move) {
  const { line, slot } = session;
  const { verdict, text, better = [] } = await judge(line, move);
  if (term(verdict) !== "blunder") return;
  await act(() => {
    const played = { start: line.start, entries: line.entries.slice(0, move.end) };
    const stands =
      session.slot === slot && session.line.id === line.id && isPartOf(played, session.line);
    if (!stands || session.game.draft || session.game.warning?.first < move.first) return;
    return show({ fields: { warning: { text, better, first: move.first } } });
  });
}

onMove((move) => {
  const { game, line } = session;
  if (!game.tutor || line.fix || line.scratch) return;
  judging++;
  notify();
  watch(move)
    .catch(report)
    .finally(() => {
      judging--;
      notify();
    });
});

onNotice(() => {
  const { warning } = session.game;
  if (!warning) return null;
  const retract = () =>
    act(() => {
      if (session.game.warning !== warning) return;
      advise(session.line, warning.first, say("better-move"), warning.text, warning.better);
      return takeBack(warning.first);
    });
  return {
    title: say("blunder-seen"),
    body: h("p", {}, warning.text),
    buttons: [
      primary(say("take-back"), retract),
      button(say("play-on"), () => amend({ warning: null })),
    ],
  };
});

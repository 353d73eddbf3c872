// Judges each move that a person finishes, and holds the game after a blunder.

import { call } from "../shared/api.js";
import { button } from "../shared/dom.js";
import { cutTo, game, isFixing, isMidMove, update } from "../game/game.js";
import { moveBefore, recordOf } from "../game/history.js";
import { preview } from "../board/picture.js";

/** For `play`: the fields that hold the game, if the step just played finished a blunder. */
export async function tutor({ history, state }, signal) {
  const move = moveBefore(history, game.cursor + 1);
  const wasForced = move.steps.length === 1 && game.state.legalSteps.length === 1;
  const isJudged = game.settings.tutor && move.seat && !wasForced && !isFixing();
  if (!isJudged || isMidMove(state, move.seat)) return {};
  const request = {
    game: { record: recordOf(history, move.first) },
    move: move.steps.map(({ text }) => ({ text })),
    depth: "HINT_DEPTH_NUDGE",
  };
  try {
    const { judgement } = await call("GetHint", request, signal);
    if (judgement.verdict !== "VERDICT_BLUNDER") return {};
    const { text, better = [] } = judgement;
    return {
      hold: "tutor",
      warning: { title: "The tutor sees a blunder", text, better, first: move.first },
    };
  } catch (error) {
    signal.throwIfAborted();
    const text = `It could not judge that move: ${error.message}`;
    return {
      hold: "tutor",
      warning: { title: "The tutor is away", text, better: [], first: move.first },
    };
  }
}

export function tutorNotice() {
  if (!game.warning) return null;
  const { title, text, better, first } = game.warning;
  const takeBack = async () => {
    await cutTo(first);
    await preview(better);
  };
  return {
    title,
    text,
    buttons: [
      button("Take it back", takeBack, { class: "primary" }),
      button("Play on", () => update({})),
    ],
  };
}

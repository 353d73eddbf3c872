// Plays the bots' seats, one move at a time.

import { call, pause } from "../shared/api.js";
import { report } from "../shared/dialog.js";
import { game, holdBots, isAtEnd, isBotToMove, isFixing, onChange, play } from "../game/game.js";

async function nextSteps(signal) {
  const { state, settings } = game;
  const request = { game: { record: state.record }, level: settings.levels[state.toMove - 1] };
  const isForced = state.legalSteps.length === 1 && state.phase === "PHASE_ACTION";
  // The last move's arrows stay for a while, however soon the next move is found.
  const [{ steps }] = await Promise.all([
    isForced ? { steps: state.legalSteps } : call("SuggestMove", request, signal),
    pause(settings.pace, signal),
  ]);
  return steps;
}

/** A record may stop at a draw, and the setting for draws may change at one. */
function isDrawDue() {
  return game.state.phase === "PHASE_DRAW" && !game.settings.ownDraws && isAtEnd() && !isFixing();
}

onChange(async (signal) => {
  if (game.hold || !(isBotToMove() || isDrawDue())) return;
  try {
    await play(await (isDrawDue() ? [] : nextSteps(signal)));
  } catch (error) {
    if (error.name === "AbortError") return;
    holdBots("paused");
    report(error);
  }
});

// Plays the bots' seats, one move at a time.

import { botOf, isBotToMove, isHeld, isRunning, playNow } from "../game/playing.js";
import { act, amend, notify, onChange, session } from "../game/session.js";
import { report } from "../shared/alerts.js";
import { call, pause } from "../shared/api.js";
import { recall } from "../shared/preferences.js";
import { term } from "../shared/terms.js";
import { isJudging } from "./tutor.js";

const USUAL_PACE = 900;

/** The `state` and `bot` that are being thought about, and what will `stop` that. */
let job = null;

/** The least time for which a bot's move stays on the board, in milliseconds. */
export const pace = () => recall("pace") ?? USUAL_PACE;

export const setPaused = (paused) => amend({ paused });

async function nextSteps({ state, bot, stop: { signal } }) {
  if (!bot) return [];
  const request = {
    game: { record: state.record },
    level: bot.level,
    bot: `BOT_${bot.style.toUpperCase().replaceAll("-", "_")}`,
    refuseUnsearched: true,
  };
  const isForced = state.legalSteps.length === 1 && term(state.phase) === "action";
  const [{ steps }] = await Promise.all([
    isForced ? { steps: state.legalSteps } : call("SuggestMove", request, signal),
    pause(pace(), signal),
  ]);
  return steps;
}

/** A record may stop at a draw, and the setting for draws may change at one. */
const isDrawDue = () =>
  term(session.state.phase) === "draw" && !session.game.ownDraws && isRunning();

async function run(mine) {
  try {
    const steps = await nextSteps(mine);
    await act(() => job === mine && playNow(steps));
  } catch (error) {
    if (error.name === "AbortError") return;
    report(error, () => {
      job = null;
      notify();
    });
  }
}

onChange(() => {
  const { game, state } = session;
  const isDue = !game.paused && !isHeld() && !isJudging() && (isBotToMove() || isDrawDue());
  const bot = botOf(state.toMove);
  if (isDue && job?.state === state && job.bot === bot) return;
  job?.stop.abort();
  job = isDue ? { state, bot, stop: new AbortController() } : null;
  if (job) run(job);
});

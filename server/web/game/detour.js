// Leaving the game's own line: to try another, or to fix a move and keep those after it.

import { button } from "../shared/dom.js";
import { change, cutTo, game, goTo, isFixing, read, update } from "./game.js";
import { entryOnLine, movesOf, recordOf } from "./history.js";
import { nameOf } from "../board/picture.js";
import { spell } from "../shared/words.js";

/** Take a move out, so that what really happened can be played in its place. */
export function startFix(move) {
  const { history, cursor } = game;
  return cutTo(move.first, { detour: { history, cursor, ...gap(history, move) } });
}

/** The words and buttons for the detour that the game is on, if any. */
export function detourNotice() {
  if (!game.detour) return null;
  const { history, cursor, replaced, misfit, rest } = game.detour;
  const leave = () => goTo(cursor, history, { detour: null });
  if (!isFixing()) {
    return {
      title: "Trying another line",
      text: "The game is kept as it was.",
      buttons: [
        button("Back to the game", leave, { class: "primary" }),
        button("Keep this line", () => update({ detour: null })),
      ],
    };
  }
  const old = spell(replaced, nameOf);
  return {
    title: misfit ? "A later move no longer fits" : "Fixing a move",
    text: `${misfit ?? ""} Play what really happened in place of “${old}”, or nothing to drop it.`,
    buttons: [
      button(rest.length ? "Keep the rest" : "Finish", keepRest, { class: "primary" }),
      misfit && button("Stop the game here", () => update({ detour: null })),
      button("Cancel", leave),
    ],
  };
}

function gap(history, move) {
  return { replaced: move, kept: move.first, rest: history.entries.slice(move.end) };
}

/** Replay the later moves. If one has become illegal, that one is fixed next. */
function keepRest() {
  const { history, detour } = game;
  const whole = { start: history.start, entries: [...history.entries, ...detour.rest] };
  return change(async (signal) => {
    try {
      return { ...(await read(recordOf(whole), signal)), detour: null };
    } catch (error) {
      const index = entryOnLine(whole, error.line);
      if (index < history.entries.length) throw error;
      const move = movesOf(whole).find(({ end }) => index < end);
      const misfit = error.message.replace(/^.*?line \d+: /, "").replace(/\s*Legal here:.*/s, "");
      const fields = await read(recordOf(whole, move.first), signal);
      return { ...fields, detour: { ...detour, ...gap(whole, move), misfit } };
    }
  });
}

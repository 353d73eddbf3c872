// Putting a game on the board: a new one, a stored one, or the one that this tab had.

import { say } from "../shared/language.js";
import { recall } from "../shared/preferences.js";
import { showTab } from "../shared/tabs.js";
import { carryOver } from "./carry.js";
import { GAME_VERSION, act, lineById, mainLine, newGame, session, show } from "./session.js";
import { newSlot, rowOf, rows, slotOf } from "./shelf.js";

/** Within `act`, add a game to the shelf and show it. */
export async function begin(line, state, fields, signal) {
  const opened = { game: newGame(line, fields), slot: newSlot() };
  await show({ opened, line, state, fields: {}, signal });
  showTab("play");
}

/** Within `act`, show a stored game: at `place` if this tab left it there, and it is unchanged. */
export async function resume(row, place) {
  const { game } = row;
  if (game.version !== GAME_VERSION) throw new Error(say("newer-version"));
  const isBack = place?.id === row.id && place.revision === row.revision && !game.draft;
  const left = lineById(isBack ? place.line : (game.draft?.line ?? game.shown), game);
  const line = left && !left.scratch && (isBack || left.fix || game.draft) ? left : mainLine(game);
  const at = isBack && line === left ? place : { cursor: game.draft?.cursor };
  const opened = { game, slot: slotOf(row) };
  await show({ opened, line, cursor: at.cursor, browsing: at.browsing });
}

/** Within `act`, show this tab's game, or else the latest. Says whether there was one. */
export async function restore() {
  const carried = await carryOver();
  const place = recall("place", "sessionStorage");
  const id = carried ?? place?.id;
  const row = (id && (await rowOf(id))) ?? (await rows())[0];
  if (row) await resume(row, place);
  return Boolean(row);
}

/** A tab that comes to the front catches up with what other tabs have done to its game. */
function catchUp() {
  if (document.hidden || !session.game || document.querySelector("dialog")) return;
  return act(async () => {
    const row = await rowOf(session.slot.id);
    if (row && row.revision !== session.slot.revision) await resume(row);
  });
}

document.addEventListener("visibilitychange", catchUp);

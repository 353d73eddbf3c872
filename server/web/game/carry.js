// Brings onto the shelf the one game that version 1 of the page kept, under `hansa.game`.

import { keep, recall } from "../shared/preferences.js";
import { lineOf, recordOf } from "./lines.js";
import { about, newGame, read } from "./session.js";
import { newSlot, rowOf, save } from "./shelf.js";

/** Each tab had a copy of its own. It comes last, and its id is returned. */
export async function carryOver() {
  let id = null;
  for (const store of ["localStorage", "sessionStorage"]) {
    const old = recall("game", store);
    if (old?.version !== 1) continue;
    id = `carried-${checksum(JSON.stringify(old))}`;
    const slot = newSlot(id);
    if (!(await rowOf(id))?.revision) {
      const game = await converted(old);
      const isKept = await save(slot, game);
      keep("place", { ...slot, line: game.shown, cursor: old.cursor }, "sessionStorage");
      keep("pace", old.settings.pace);
      if (!isKept) continue;
    }
    keep("game", null, store);
  }
  return id;
}

async function converted({ history, cursor, settings, detour, hold, warning }) {
  // Read again, for what entries now say of gains. If that is refused, the text is still kept.
  const reread = (history) => read({ record: recordOf(history) }).catch(() => ({ history }));
  const { state, history: played } = await reread(detour?.history ?? history);
  const main = lineOf(played);
  const shown = detour ? { ...lineOf((await reread(history)).history), result: undefined } : main;
  if (detour?.rest) {
    const { kept, replaced, rest } = detour;
    shown.fix = { source: main.id, reason: "fix", kept, replaced, rest };
  }
  const draft = { line: shown.id, cursor, at: cursor, stated: {}, earlier: [] };
  return newGame(main, {
    kind: settings.levels.some(Boolean) ? "played" : "copied",
    lines: [...new Set([main, shown])],
    shown: shown.id,
    about: state && about(state),
    bots: settings.levels.map((level) => (level ? { style: "hansa", level } : null)),
    tutor: settings.tutor,
    ownDraws: settings.ownDraws,
    paused: hold === "paused",
    warning: warning && { text: warning.text, better: warning.better, first: warning.first },
    draft: hold === "editing" ? draft : null,
  });
}

const checksum = (text) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) >>> 0, 0);

// The form for this game's seats and tutor, and for the pace and the language of every game.

import { allSeats, named } from "../board/seats.js";
import { botOf } from "../game/playing.js";
import { amend, session } from "../game/session.js";
import { lookUp } from "../shared/api.js";
import { ask } from "../shared/dialog.js";
import { byId, checkbox, field, h, row, select } from "../shared/dom.js";
import { chooseLanguage, chosenLanguage, languages, say } from "../shared/language.js";
import { keep } from "../shared/preferences.js";
import { pace } from "./bots.js";
import { botsIn, playerControls } from "./seating.js";

const PACES = { slow: 1800, normal: 900, fast: 300, none: 0 };

async function askSettings() {
  const info = await lookUp("GetInfo");
  const { tutor, ownDraws } = session.game;
  const seatRow = (seat) =>
    h("div", { class: "seat-row" }, named(seat), playerControls(seat, botOf(seat), info));
  const paces = Object.entries(PACES).map(([pace, ms]) => [ms, say("pace-choice", { pace })]);
  const tongues = select(
    [["", say("browser-language")], ...Object.entries(languages)],
    chosenLanguage() ?? "",
    { name: "language" },
  );
  for (const option of [...tongues.options].slice(1)) option.lang = option.value;
  const body = [
    h("div", { class: "seat-rows" }, allSeats().map(seatRow)),
    checkbox(say("tutor"), tutor, { name: "tutor" }),
    checkbox(say("own-draws"), ownDraws, { name: "ownDraws" }),
    row(
      field(say("pace"), select(paces, pace(), { name: "pace" })),
      field(say("language"), tongues),
    ),
    h("p", { class: "note" }, say("translations-note")),
  ];
  await ask(say("settings"), body, say("apply"), async (form) => {
    keep("pace", Number(form.get("pace")));
    await amend({ bots: botsIn(form), tutor: form.has("tutor"), ownDraws: form.has("ownDraws") });
    if (form.get("language") !== (chosenLanguage() ?? "")) chooseLanguage(form.get("language"));
  });
}

byId("settings").addEventListener("click", () => session.game && askSettings());

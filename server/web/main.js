// Starts the page. Each module wires up its own part. They redraw in the order of these lines, and
// of two that would draw arrows, the later one wins.

import "./board/picture.js";
import "./play/choices.js";
import "./play/recap.js";
import "./play/advice.js";
import "./play/forecast.js";
import "./play/turn.js";
import "./table/editor.js";
import "./game/notice.js";
import "./game/branches.js";
import "./review/report.js";
import "./review/moves.js";
import "./play/settings.js";
import "./game/files.js";
import { offerGames } from "./game/games.js";
import { restore } from "./game/opening.js";
import { act, onChange } from "./game/session.js";
import { startFirstGame } from "./play/setup.js";
import { report } from "./shared/alerts.js";
import { ServiceError, lookUp, takeTokenFromLink } from "./shared/api.js";
import { byId } from "./shared/dom.js";
import { language, say } from "./shared/language.js";

function load() {
  return act(async () => {
    await lookUp("GetInfo");
    if (!(await restore())) await startFirstGame();
  }).catch((error) => report(error, load));
}

document.documentElement.lang = language;
for (const element of document.querySelectorAll("[data-say]"))
  element.textContent = say(element.dataset.say);
for (const element of document.querySelectorAll("[data-label]"))
  element.setAttribute("aria-label", say(element.dataset.label));
byId("connecting").remove();
document.body.classList.remove("wordless");
onChange(() => document.body.classList.toggle("gameless", false));

// Listeners return their promises unawaited, so this is where their failures are shown.
addEventListener("unhandledrejection", (event) => {
  report(event.reason);
  if (event.reason instanceof ServiceError || event.reason.name === "AbortError")
    event.preventDefault();
});
addEventListener("hashchange", () => takeTokenFromLink() && location.reload());

takeTokenFromLink();
offerGames(startFirstGame);
load();

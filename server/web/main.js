// Starts the page. Each module wires up its own part, and they redraw in the order of these lines.

import "./board/picture.js";
import "./play/choices.js";
import "./play/turn.js";
import "./game/notice.js";
import "./play/hint.js";
import "./table/editor.js";
import "./review/review.js";
import "./review/moves.js";
import "./game/files.js";
import "./play/bots.js";
import { ServiceError, takeTokenFromLink } from "./shared/api.js";
import { report } from "./shared/dialog.js";
import { restore } from "./game/game.js";
import { startFirstGame } from "./play/setup.js";

// Listeners return their promises unawaited, so this is where their failures are shown.
addEventListener("unhandledrejection", (event) => {
  report(event.reason);
  if (event.reason instanceof ServiceError || event.reason.name === "AbortError")
    event.preventDefault();
});
addEventListener("hashchange", () => takeTokenFromLink() && location.reload());

takeTokenFromLink();
restore().then((restored) => restored || startFirstGame());

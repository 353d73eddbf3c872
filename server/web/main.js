// Starts the page. Each module wires up its own part, and they redraw in the order of these lines.

import "./picture.js";
import "./choices.js";
import "./turn.js";
import "./notice.js";
import "./hint.js";
import "./editor.js";
import "./review.js";
import "./moves.js";
import "./files.js";
import "./bots.js";
import { ServiceError, takeTokenFromLink } from "./api.js";
import { report } from "./dialog.js";
import { restore } from "./game.js";
import { startFirstGame } from "./setup.js";

// Listeners return their promises unawaited, so this is where their failures are shown.
addEventListener("unhandledrejection", (event) => {
  report(event.reason);
  if (event.reason instanceof ServiceError || event.reason.name === "AbortError")
    event.preventDefault();
});
addEventListener("hashchange", () => takeTokenFromLink() && location.reload());

takeTokenFromLink();
restore().then((restored) => restored || startFirstGame());

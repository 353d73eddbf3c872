// Lists the game's lines: the one that counts, and all that were tried, undone or fixed.

import { story } from "../board/words.js";
import { closeDialogs, ask } from "../shared/dialog.js";
import { button, byId, h } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { moveBefore, movesOf, sharedEntries } from "./lines.js";
import { goTo, isPinned } from "./playing.js";
import { mainLine, onChange, session } from "./session.js";

const others = () =>
  session.game.lines.filter((line) => line.id !== session.game.main && !line.scratch);

function item(line) {
  const isMain = line.id === session.game.main;
  const parts = !isMain && moveBefore(line, sharedEntries(line, mainLine()) + 1);
  const kind = isMain ? "main" : line.fix ? "unfinished" : (line.left ?? "trial");
  const label = [
    h("b", {}, say("line", { kind })),
    h("span", {}, say("line-length", { count: movesOf(line).length })),
    parts && h("span", {}, say("line-parts", { round: parts.round, move: story(parts) })),
  ];
  const choose = () => {
    closeDialogs();
    return goTo(undefined, line);
  };
  const attributes = { "aria-current": line.id === session.line.id && "true", "data-line": kind };
  return h("li", {}, button(label, choose, attributes));
}

byId("lines").addEventListener("click", () =>
  ask(say("lines"), h("ul", { class: "listing" }, [mainLine(), ...others().reverse()].map(item))),
);
onChange(() => {
  byId("lines").disabled = !others().length || isPinned();
  byId("lines").textContent = say("lines-count", { count: others().length + 1 });
});

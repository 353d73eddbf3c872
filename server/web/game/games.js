// "My games": every game on the shelf, to resume, rename, export or delete.

import { ask, closeDialogs } from "../shared/dialog.js";
import { button, byId, field, fill, h, primary, row } from "../shared/dom.js";
import { keepingFocus } from "../shared/focus.js";
import { language, listed, say, word } from "../shared/language.js";
import { showTab } from "../shared/tabs.js";
import { askSave } from "./files.js";
import { restore, resume } from "./opening.js";
import { GAME_VERSION, act, busyWith, mainLine, session } from "./session.js";
import { remove, rename, rowOf, rows } from "./shelf.js";

function titleOf({ title, game }) {
  const called = ({ name, colour }, index) =>
    name || (colour ? word("colour", colour) : word("seat", index + 1));
  return title || listed(game.about?.seats.map(called) ?? []) || say("untitled");
}

function facts({ game, changed, isCopy }) {
  const { board, round, over } = game.about ?? {};
  return [
    say("game-kind", { kind: game.kind ?? "opened" }),
    board && say("board", { board, title: board }),
    round && (over ? say("finished") : say("round", { round })),
    game.reviews?.length && say("reviewed"),
    isCopy && say("tab-copy"),
    new Date(changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
  ].filter(Boolean);
}

/** `startAnother()` gives the page a game when the last one is deleted. */
export function offerGames(startAnother) {
  const list = h("ul", { class: "listing", id: "games-list" });

  async function refresh() {
    const all = await busyWith(rows());
    keepingFocus(() => fill(list, all.map(item)));
  }

  function item(stored) {
    const { id, game } = stored;
    const title = titleOf(stored);
    const isOpen = id === session.slot?.id;
    const take = () => {
      closeDialogs();
      showTab("play");
      return act(async () => resume((await rowOf(id)) ?? stored));
    };
    const newTitle = () => h("input", { name: "title", value: title, maxlength: 80 });
    const askRename = () =>
      ask(say("rename"), field(say("title"), newTitle()), say("apply"), (form) =>
        rename(id, form.get("title").trim()).then(refresh),
      );
    const askDelete = () =>
      ask(say("delete-title"), h("p", {}, say("delete-warning", { title })), say("delete"), () =>
        drop(id).then(refresh),
      );
    const key = (verb) => ({ "data-key": `${verb} ${id}` });
    return h(
      "li",
      { "aria-current": isOpen && "true" },
      h("b", {}, title),
      h("span", {}, facts(stored).join(" · ")),
      row(
        primary(say("resume-game"), take, key("resume")),
        button(say("rename"), askRename, key("rename")),
        game.version === GAME_VERSION &&
          button(say("export"), () => askSave(game, mainLine(game)), key("export")),
        button(say("delete"), askDelete, key("delete")),
      ),
    );
  }

  function drop(id) {
    if (id !== session.slot?.id) return remove(id);
    return act(async () => {
      await remove(id);
      if (!(await restore())) await startAnother();
    });
  }

  byId("games").addEventListener("click", async () => {
    await refresh();
    return ask(say("my-games"), [list, h("p", { class: "note" }, say("games-note"))]);
  });
}

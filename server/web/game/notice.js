// Says when the board is not the live game, and shows what needs an answer before play goes on.

import { button, byId, h, present, primary, row } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { showTab } from "../shared/tabs.js";
import { fixNotice } from "./fixing.js";
import { adopt, backToGame, isPinned } from "./playing.js";
import { isLive, onChange, session } from "./session.js";

const sources = [fixNotice];
let shown = null;

/** `source()` returns a `title`, a `body` and `buttons`, or null. */
export const onNotice = (source) => sources.push(source);

function showPast() {
  const { game, line, state } = session;
  document.body.classList.toggle("past", !isLive());
  const isAside = line.id !== game.main && !line.scratch;
  const words = say(isAside ? "another-line" : "earlier", { round: state.position.round });
  present(
    byId("past"),
    !isLive() &&
      !isPinned() && [
        h("p", {}, words),
        isAside && button(say("adopt-line"), adopt),
        primary(say("back-to-game"), backToGame),
      ],
  );
}

onChange(() => {
  showPast();
  const notice = sources.map((source) => source()).find(Boolean);
  const { title, body, buttons } = notice ?? {};
  present(byId("notice"), notice && [h("h2", {}, title), body, row(buttons)]);
  document.body.classList.toggle("noticing", Boolean(notice));
if (notice && title !== shown) {
    showTab("play");
    byId("panel").scrollTop = 0;
  }
  shown = title;
});

// The card above the turn, for what needs an answer: the tutor's warning, or a detour's way out.

import { detourNotice } from "./detour.js";
import { byId, fill, h } from "../shared/dom.js";
import { onChange } from "./game.js";
import { tutorNotice } from "../play/tutor.js";

onChange(() => {
  const notice = tutorNotice() ?? detourNotice();
  const isNew = byId("notice").hidden;
  byId("notice").hidden = !notice;
  if (!notice) return;
  const { title, text, buttons } = notice;
  fill(byId("notice"), h("h2", {}, title), h("p", {}, text), h("div", { class: "row" }, buttons));
  if (isNew) byId("notice").scrollIntoView({ block: "nearest" });
});

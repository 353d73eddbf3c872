// The controls for who plays a seat: a person, or a bot with a level and a style.

import { h, range, select } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { STYLES } from "../shared/terms.js";

export const botName = ({ style, level }) =>
  style === STYLES[0] ? say("level", { level }) : say("styled-level", { level, style });

export function playerControls(seat, bot, { topLevel }) {
  const label = (level) =>
    say(level === 1 ? "level-first" : level === topLevel ? "level-top" : "level", { level });
  const levels = [[0, say("person")], ...range(topLevel, 1).map((level) => [level, label(level)])];
  const styles = STYLES.map((style) => [style, say("style", { style })]);
  const style = select(styles, bot?.style, {
    name: "style",
    "aria-label": say("seat-style", { seat }),
    hidden: !bot,
  });
  const change = ({ target }) => (style.hidden = target.value === "0");
  const level = select(levels, bot?.level ?? 0, {
    name: "level",
    "aria-label": say("seat-level", { seat }),
    change,
  });
  return h("div", { class: "player" }, level, style);
}

export function botsIn(form) {
  const styles = form.getAll("style");
  const bot = (level, index) => (level ? { style: styles[index], level } : null);
  return form.getAll("level").map(Number).map(bot);
}

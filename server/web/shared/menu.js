// The small panel of choices that opens where one clicked. On a phone it rises from the bottom.

import { button, byId, fill, h } from "./dom.js";

const MARGIN = 10;
const menu = byId("menu");

/** Open beside an element. With none, only the contents of the open menu change. */
export function openMenu(title, body, beside) {
  const close = button("×", closeMenu, { class: "close", "aria-label": "Close" });
  fill(menu, h("header", {}, h("h2", {}, title), close), body).hidden = false;
  menu.setAttribute("aria-label", title);
  if (!beside) return;
  choose(beside);
  const box = beside.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = box.bottom + height + MARGIN < innerHeight;
  const top = fitsBelow ? box.bottom + MARGIN / 2 : box.top - height - MARGIN / 2;
  const left = Math.min((box.left + box.right - width) / 2, innerWidth - width - MARGIN);
  menu.style.setProperty("--left", `${Math.max(left, MARGIN)}px`);
  menu.style.setProperty("--top", `${Math.max(top, MARGIN)}px`);
  menu.querySelector(":scope > :not(header) button")?.focus({ preventScroll: true });
}

export function closeMenu() {
  menu.hidden = true;
  choose(null);
}

/** Mark what the menu is about, for the style sheet. */
function choose(element) {
  document.querySelector("[data-chosen]")?.removeAttribute("data-chosen");
  element?.setAttribute("data-chosen", "");
}

export const isMenuOpen = () => !menu.hidden;

document.addEventListener("pointerdown", (event) => menu.contains(event.target) || closeMenu());
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenu());

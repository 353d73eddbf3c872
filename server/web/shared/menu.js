// The panel of choices. It opens where one clicked, or on a phone under the map.

import { button, byId, fill, h } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { say } from "./language.js";

const MARGIN = 8;
const menu = byId("menu");
let opener = null;

/** Open beside an element. With none, the open menu gets new contents. */
export function openMenu(title, body, beside) {
  const close = button("×", closeMenu, { class: "close", "aria-label": say("close") });
  keepingFocus(() => (fill(menu, h("header", {}, h("h2", {}, title), close), body).hidden = false));
  menu.setAttribute("aria-label", title);
document.body.classList.add("choosing");
  if (beside) {
    opener = beside;
    mark(beside);
    position(beside.querySelector(":scope > [data-halo]") ?? beside);
  }
  keepInWindow();
  if (!menu.contains(document.activeElement) || document.activeElement === menu)
    menu.querySelector(":scope > :not(header) :is(button, select)")?.focus({ preventScroll: true });
}

export function closeMenu() {
  if (menu.hidden) return;
  document.body.classList.remove("choosing");
if (menu.contains(document.activeElement)) opener.focus({ preventScroll: true });
  menu.hidden = true;
mark(null);
}

export const isMenuOpen = () => !menu.hidden;

/** Mark what the menu is about, for the style sheet. */
function mark(element) {
  document.querySelector("[data-chosen]")?.removeAttribute("data-chosen");
  element?.setAttribute("data-chosen", "");
}

/** Below the element, above it, or where neither has room, at its side. */
function position(element) {
  const box = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const centred = (box.left + box.right - width) / 2;
  const side = box.left > width + 2 * MARGIN ? box.left - width - MARGIN : box.right + MARGIN;
  if (box.bottom + height + 2 * MARGIN < innerHeight) moveTo(centred, box.bottom + MARGIN);
  else if (box.top > height + 2 * MARGIN) moveTo(centred, box.top - height - MARGIN);
  else moveTo(side, (box.top + box.bottom - height) / 2);
}

function keepInWindow() {
  const within = (name, room) =>
    Math.max(MARGIN, Math.min(parseFloat(menu.style.getPropertyValue(name)), room - MARGIN));
  moveTo(
    within("--left", innerWidth - menu.offsetWidth),
    within("--top", innerHeight - menu.offsetHeight),
  );
}

function moveTo(left, top) {
  menu.style.setProperty("--left", `${left}px`);
  menu.style.setProperty("--top", `${top}px`);
}

// On the click and not the press: closing changes the map's size on a phone, and so a tap's aim.
document.addEventListener("click", (event) => menu.contains(event.target) || closeMenu(), true);
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenu());
addEventListener("resize", () => menu.hidden || keepInWindow());

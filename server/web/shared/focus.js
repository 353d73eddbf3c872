// Keeps the keyboard's place, and a double click's aim, while the page is redrawn under them.

import { byId } from "./dom.js";

const CONTROLS = "button, select, input, summary, [tabindex]";
const SAME_SPOT_PX = 8;

/** What tells a control from the others, and stays the same when it is drawn again. */
function identity(element) {
  const { key, step, family, route, city, province, table, seat } = element.dataset;
  const place = route ?? city ?? province ?? table ?? seat;
  return element.id || (key ?? step ?? family ?? place ?? element.textContent);
}

/** Redraw. If that loses the focus, give it to the same control, or else to the prompt. */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const within = before?.parentElement?.closest("[id]");
  redraw();
  const isUsable = (element) =>
    element.isConnected && element.matches(CONTROLS) && !element.closest("[hidden], :disabled");
  if (!before || before === document.body || isUsable(before)) return;
  if (![before, document.body].includes(document.activeElement)) return;
  const again = [...(within?.querySelectorAll(CONTROLS) ?? [])].find(
    (element) => identity(element) === identity(before),
  );
  const next = [again, within, byId("prompt")].find((element) => element && isUsable(element));
  next?.focus({ preventScroll: true });
}

let firstClick = null;

// A double click's second half is void if another control has come under it, or if its control is
// marked `data-once`. Rows marked `data-rapid` are made for quick taps.
addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("#map") ?? event.target.closest(CONTROLS);
    const click = { x: event.clientX, y: event.clientY, on: control && identity(control) };
    const isSecond =
      event.detail > 1 &&
      firstClick?.on &&
      Math.hypot(click.x - firstClick.x, click.y - firstClick.y) < SAME_SPOT_PX;
    if (!isSecond) firstClick = click;
    else if (event.target.closest("[data-rapid]")) return;
    else if (click.on !== firstClick.on || control.matches("[data-once]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

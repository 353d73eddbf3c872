// Modal forms.

import { explain } from "./alerts.js";
import { button, fill, h } from "./dom.js";
import { say } from "./language.js";

/**
 * Show a form until it is sent or dismissed, and resolve to whether it was sent.
 * If `send(formData, signal)` fails, the form stays open with all that was typed, and shows why.
 * The signal aborts if the form is dismissed first. With no `verb` there is nothing to send.
 */
export function ask(title, body, verb, send) {
  const open = [...document.querySelectorAll("dialog")];
  if (open.some((dialog) => dialog.getAttribute("aria-label") === title)) return false;
  const dismissed = new AbortController();
  const problem = h("p", { class: "problem", role: "alert" });
  const confirm = verb && h("button", { class: "primary" }, verb);
  const cancel = button(say(verb ? "cancel" : "close"), () => {
    dismissed.abort();
    dialog.close();
  });
  const form = h(
    "form",
    { submit },
    h("h2", {}, title),
    body,
    problem,
    h("p", { class: "away" }, say("server-away")),
    h("footer", {}, cancel, confirm),
  );
  const dialog = h("dialog", { "aria-label": title, cancel: () => dismissed.abort() }, form);

  async function submit(event) {
    event.preventDefault();
    if (!confirm) return;
    confirm.disabled = true;
    try {
      await send(new FormData(form), dismissed.signal);
      dialog.close("sent");
    } catch (error) {
      fill(problem, error.words ?? explain(error)).scrollIntoView({ block: "nearest" });
    } finally {
      confirm.disabled = false;
    }
  }

  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "sent");
    });
  });
}

export const closeDialogs = () =>
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

// Modal forms, and the bar that shows errors.

import { button, byId, fill, h } from "./dom.js";

/**
 * Show a form until it is sent or dismissed, and resolve to whether it was sent.
 * If `send(formData)` fails, the form stays open with all that was typed, and shows why.
 */
export function ask(title, body, verb, send) {
  const problem = h("p", { class: "problem", role: "alert" });
  const confirm = h("button", { class: "primary" }, verb);
  const cancel = button("Cancel", () => dialog.close());
  const form = h(
    "form",
    { submit },
    h("h2", {}, title),
    body,
    problem,
    h("footer", {}, cancel, confirm),
  );
  const dialog = h("dialog", { "aria-label": title }, form);

  async function submit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await send(new FormData(form));
      dialog.close("sent");
    } catch (error) {
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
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

/** Show an error, unless it only says that a call was overtaken by a newer one. */
export function report(error) {
  if (error.name === "AbortError") return;
  const close = button("×", clearError, { "aria-label": "Dismiss" });
  fill(byId("error"), h("span", {}, error.message), close).hidden = false;
}

export function clearError() {
  byId("error").hidden = true;
}

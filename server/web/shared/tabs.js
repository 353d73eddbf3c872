// On a phone the room under the map shows one part of the page at a time.

import { byId } from "./dom.js";

const tabs = [...byId("tabs").children];

export function showTab(name) {
  if (document.body.dataset.tab !== name) byId("panel").scrollTop = 0;
  document.body.dataset.tab = name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.value === name);
}

for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.value));
showTab("play");

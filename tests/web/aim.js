// Runs before the page. It finds the spot to click or tap, for much less work than a locator.
window.aim = {
  async until(condition, patience, wanted = condition) {
    for (const deadline = Date.now() + patience; Date.now() < deadline; ) {
      const found = condition();
      if (found) return found;
      await new Promise((resume) => setTimeout(resume, 10));
    }
    throw new Error(`waited in vain for ${wanted}: ${document.querySelector("#alerts").innerText}`);
  },

  forms: () => document.querySelectorAll("dialog").length,

  async ready(patience) {
    await aim.until(() => document.querySelector("body:not([data-busy]) #map svg"), patience);
  },

  async isAsked(patience) {
    await aim.ready(patience);
    return !document.getElementById("menu").hidden;
  },

  /** The middle of an enabled element that nothing covers, or on a phone, of the tab that has it. */
  at(selector, label, words, patience) {
    const fits = (element) =>
      !element.closest("[hidden], :disabled") &&
      (!label || [element.textContent, element.ariaLabel].includes(label)) &&
      (!words || element.textContent.includes(words));
    const tabs = { nav: "games", "#record": "moves", "#seats": "players", "#panel": "play" };
    const find = () => {
      const within = [...document.querySelectorAll("dialog")].at(-1) ?? document;
      const all = [...within.querySelectorAll(selector)].filter(fits);
      const shown = all.find((element) => element.getClientRects().length);
      const [, tab] = Object.entries(tabs).find(([part]) => all[0]?.closest(part)) ?? [];
      const element = shown ?? document.querySelector(`#tabs [value=${tab}][aria-pressed=false]`);
      const hit = () => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return element.contains(document.elementFromPoint(x, y)) && { x, y, isTab: !shown };
      };
      return element && (hit() || (element.scrollIntoView({ block: "center", inline: "center" }), hit()));
    };
    return aim.until(find, patience, `${selector} ${label ?? words ?? ""}`);
  },
};

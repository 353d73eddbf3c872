// Small values that outlive a reload. Games are kept apart, in game/shelf.js.

/** Keep a value for every tab, or with `store` as "sessionStorage" for this one. */
export function keep(key, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(`hansa.${key}`);
    else window[store].setItem(`hansa.${key}`, JSON.stringify(value));
  } catch {
    // Storage is off or full. The shelf reports that, as it is games that matter.
  }
}

export function recall(key, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`hansa.${key}`));
  } catch {
    return null;
  }
}

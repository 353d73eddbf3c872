// What outlives a reload. Each tab keeps its own copy, and a new tab starts from the latest.

const STORES = ["sessionStorage", "localStorage"];

export function keep(key, value) {
  const text = JSON.stringify(value);
  for (const store of STORES) {
    try {
      window[store].setItem(`hansa.${key}`, text);
    } catch {
      // Storage is off or full. The page works without it.
    }
  }
}

export function recall(key) {
  for (const store of STORES) {
    try {
      const text = window[store].getItem(`hansa.${key}`);
      if (text) return JSON.parse(text);
    } catch {
      // Storage is off, or holds something else.
    }
  }
  return null;
}

// Keeps the games, in IndexedDB. A row has an `id`, a `revision`, a `title`, a time and the `game`.
//
// A tab holds a slot for its game: the id, and the revision that it last saw. If another tab has
// written since, it writes a copy. A row that cannot be written stays in memory.

import { alertOf, clearAlert, dismissal } from "../shared/alerts.js";
import { say } from "../shared/language.js";
import { newId } from "./lines.js";

const STORE = "games";

const unsaved = new Map();
let database = null;
let writing = Promise.resolve();

export const newSlot = (id = newId()) => ({ id, revision: null });
export const slotOf = ({ id, revision }) => ({ id, revision });

/** Write a game after any earlier writes. It never fails, but may say that nothing was kept. */
export function save(slot, game) {
  return (writing = writing.then(() => write(slot, game)));
}

/** Every row, the latest first. */
export async function rows() {
  await writing;
  const stored = await transact("readonly", (store) => store.getAll()).catch(() => []);
  const all = new Map([...stored.map((row) => [row.id, row]), ...unsaved]);
  return [...all.values()].sort((one, other) => other.changed - one.changed);
}

export async function rowOf(id) {
  await writing;
  return unsaved.get(id) ?? transact("readonly", (store) => store.get(id)).catch(() => undefined);
}

/** A title is no part of the game, so a new one makes no other tab's game stale. */
export async function rename(id, title) {
  await writing;
  if (unsaved.has(id)) return void (unsaved.get(id).title = title);
  await transact("readwrite", (store) => {
    store.get(id).onsuccess = ({ target }) =>
      target.result && store.put({ ...target.result, title });
  });
}

export async function remove(id) {
  await writing;
  const deleted = transact("readwrite", (store) => store.delete(id));
  await (unsaved.delete(id) ? deleted.catch(() => {}) : deleted);
}

async function write(slot, game) {
  const { title } = unsaved.get(slot.id) ?? {};
  let row = { id: slot.id, revision: newId(), title, changed: Date.now(), game };
  try {
    await transact("readwrite", (store) => {
      store.get(slot.id).onsuccess = ({ target: { result: stored } }) => {
        row = { ...row, title: title ?? stored?.title, isCopy: stored?.isCopy };
        if (stored && stored.revision !== slot.revision)
          row = { ...row, id: newId(), isCopy: true };
        store.put(row);
      };
    });
  } catch (error) {
    unsaved.set(slot.id, { ...row, ...slot });
    alertOf("storage", say(error?.name === "QuotaExceededError" ? "storage-full" : "storage-off"));
    return false;
  }
  if (row.id !== slot.id) alertOf("copied", say("two-tabs"), dismissal("copied"));
  unsaved.delete(slot.id);
  if (!unsaved.size) clearAlert("storage");
  Object.assign(slot, slotOf(row));
  return true;
}

async function transact(mode, use) {
  database ??= await new Promise((resolve, reject) => {
    const request = indexedDB.open("hansa", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  // A browser may close the connection while the page sleeps.
  database.onclose = () => (database = null);
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = use(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

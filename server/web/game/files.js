// Opening and saving records, and reviews with their records. Saving needs no service.

import { inEnglish } from "../shared/alerts.js";
import { ServiceError, lookUp } from "../shared/api.js";
import { ask } from "../shared/dialog.js";
import { button, byId, field, fill, h } from "../shared/dom.js";
import { say, word } from "../shared/language.js";
import { STYLES } from "../shared/terms.js";
import { botsHeader, fileOf, lineOf, sharedEntries } from "./lines.js";
import { begin } from "./opening.js";
import { act, busyWith, read, session } from "./session.js";

const LARGEST_FILE = 16_000_000;

function recordBox(attributes, text) {
  const usual = { rows: 10, spellcheck: "false", translate: "no", "aria-label": say("record") };
  return h("textarea", { ...usual, ...attributes }, text);
}

/** The record in a saved review, or null if the text is none. */
function reviewed(text) {
  try {
    return JSON.parse(text).record ?? null;
  } catch {
    return null;
  }
}

/** Words for a record's problems, with the first line at fault selected in its box. */
function pointAt(box, error) {
  const problems = error.problems.length ? error.problems : [error];
  const lines = box.value.split("\n");
  const { line } = problems.find(({ line }) => line <= lines.length) ?? {};
  if (line) {
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + lines[line - 1].length);
    box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
  }
  // The notation that a message quotes stays as it is typed.
  const named = (message) =>
    message.replace(/"[^"]*"|Legal here:.*|\bp(\d)\b(?!:)/gs, (all, seat) =>
      seat ? word("seat", Number(seat)) : all,
    );
  const hints = (suggestions, message) => suggestions.filter((hint) => !message.includes(hint));
  return problems.map(({ line, message, suggestions = [] }) => [
    line && [say("at-line", { line, text: lines[line - 1]?.trim().slice(0, 80) ?? "" }), "\n"],
    inEnglish(named(message)),
    hints(suggestions, message).map((hint) => ` ${say("did-you-mean", { hint })}`),
    "\n",
  ]);
}

async function botsOf(history, players) {
  const { topLevel } = await lookUp("GetInfo");
  const bot = (words) => {
    const [style, level] = words.trim().split(/\s+/);
    const isBot = STYLES.includes(style) && /^\d+$/.test(level) && level >= 1 && level <= topLevel;
    return isBot ? { style, level: Number(level) } : null;
  };
  return botsHeader(history).slice(0, players).map(bot);
}

async function open(text, signal) {
  const record = reviewed(text);
  const { state, history } = await read({ record: record ?? text }, { signal });
  const line = lineOf(history);
  const bots = await botsOf(history, state.position.players);
  const { start, entries } = line;
  const reviews = record ? [{ start, entries, moves: [], summary: { saved: text } }] : [];
  await begin(
    line,
    state,
    { kind: "opened", bots, ownDraws: !bots.some(Boolean), reviews },
    signal,
  );
}

function askOpen() {
  const box = recordBox({ name: "record", required: true, placeholder: say("paste-record") });
  const problem = h("p", { class: "problem", role: "alert" });

  /** The service knows the encodings, so it reads the bytes. */
  async function readFile(file) {
    if (file.size > LARGEST_FILE) return fill(problem, say("file-too-large"));
    fill(problem);
    const text = await file.text();
    if (reviewed(text)) return (box.value = text);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const recordFile = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    try {
      box.value = (await read({ recordFile })).state.record;
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      box.value = text;
      fill(problem, pointAt(box, error));
    }
  }

  const change = ({ target: { files } }) => files.length && busyWith(readFile(files[0]));
  const body = [box, field(say("choose-file"), h("input", { type: "file", change })), problem];
  return ask(say("open-title"), body, say("open"), (form, signal) => {
    fill(problem);
    return act(() => open(box.value, signal)).catch((error) => {
      throw error instanceof ServiceError ? { words: pointAt(box, error) } : error;
    });
  });
}

function download(text, ending) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: `game-${new Date().toISOString().slice(0, 10)}${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function askSave(game, line) {
  const record = fileOf(line, game.bots);
  const isOfLine = (review) =>
    review.entries.length === line.entries.length &&
    sharedEntries(review, line) === line.entries.length;
  const saved = game.reviews.findLast(isOfLine)?.summary?.saved;
  const body = [
    line.id !== game.main && h("p", {}, say("saving-another-line")),
    game.draft && h("p", {}, say("saving-without-edits")),
    recordBox({ readonly: true, focus: (event) => event.target.select() }, record),
    saved && button(say("download-review"), () => download(saved, ".review.json")),
  ];
  return ask(say("save-title"), body, say("download"), () => download(record, ".hansa"));
}

byId("open").addEventListener("click", askOpen);
byId("save").addEventListener("click", () => session.game && askSave(session.game, session.line));

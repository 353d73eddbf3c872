// Opening, pasting and saving records.

import { ask } from "../shared/dialog.js";
import { byId, field, h } from "../shared/dom.js";
import { game, load, read } from "./game.js";
import { recordOf } from "./history.js";

/** Text as editors save it: UTF-8, UTF-16 with or without its mark, or Windows-1252. */
function decode(bytes) {
  const zeros = (parity) => bytes.filter((byte, index) => !byte && index % 2 === parity).length;
  const isUtf16 = (mark, parity) =>
    (bytes[0] === mark[0] && bytes[1] === mark[1]) || zeros(parity) > bytes.length / 4;
  if (isUtf16([0xff, 0xfe], 1)) return new TextDecoder("utf-16le").decode(bytes);
  if (isUtf16([0xfe, 0xff], 0)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function recordBox(attributes, text) {
  return h(
    "textarea",
    { rows: 12, spellcheck: "false", "aria-label": "Record", ...attributes },
    text,
  );
}

function askOpen() {
  const text = recordBox({
    name: "record",
    required: true,
    autofocus: true,
    placeholder: "Paste a record here",
  });
  async function readFile({ target: { files } }) {
    if (files.length) text.value = decode(new Uint8Array(await files[0].arrayBuffer()));
  }
  const body = [text, field("Or choose a file", h("input", { type: "file", change: readFile }))];
  return ask("Open a record", body, "Open", (form) => load(form.get("record"), { ownDraws: true }));
}

async function askSave() {
  const { record } = (await read(recordOf(game.history))).state;
  const body = [
    game.detour && h("p", {}, "This is the line on the board, not the game that you left."),
    recordBox({ readonly: true, focus: (event) => event.target.select() }, record),
  ];
  await ask("Save the record", body, "Download", () => {
    const href = URL.createObjectURL(new Blob([record], { type: "application/octet-stream" }));
    h("a", { href, download: `game-${new Date().toISOString().slice(0, 10)}.hansa` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

byId("open").addEventListener("click", askOpen);
byId("save").addEventListener("click", askSave);

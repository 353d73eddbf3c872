// The editor's forms for what is not on the map: a player's board, the turn and the pile.

import { ask } from "../shared/dialog.js";
import { button, byId, checkbox, field, h, range, select } from "../shared/dom.js";
import { correct } from "./editor.js";
import { game } from "../game/game.js";
import { chip, nameOf, seatBoard } from "../board/picture.js";
import { MARKERS, capital, term } from "../shared/words.js";

const seats = () => range(game.state.scores.length, 1);

export function editorButtons() {
  const seatButton = (seat) =>
    button(chip(seat), () => askSeat(seat), { "aria-label": `Edit ${nameOf(seat)}’s board` });
  return [seats().map(seatButton), button("Turn", askTurn), button("Pile", askPile)];
}

function number(label, name, value = 0) {
  return field(
    label,
    h("input", { type: "number", name, value, min: 0, max: 999, required: true }),
  );
}

const fields = (legend, ...controls) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", { class: "fields" }, controls));

const markerFields = (countOf) =>
  Object.entries(MARKERS).map(([kind, words]) => number(capital(words), term(kind), countOf(kind)));

function markerList(form) {
  const kinds = Object.keys(MARKERS)
    .map(term)
    .filter((kind) => Number(form.get(kind)));
  return kinds.map((kind) => `${Number(form.get(kind))} ${kind}`).join(", ") || "none";
}

/** A form whose `linesOf(form)` are played as a correction, but for those that it left as they were. */
function askLines(title, body, linesOf) {
  const asked = ask(title, body, "Apply", (form) => {
    const changed = linesOf(form).filter((line) => !before.includes(line));
    return changed.length && correct(changed);
  });
  const before = linesOf(new FormData(document.querySelector("dialog:last-of-type form")));
  return asked;
}

function askSeat(seat) {
  const { seats, turn, eastWest = [] } = game.state.position;
  const {
    developed = {},
    supply = {},
    markers = [],
    prestige,
    usedMarkers,
    plate,
  } = seats[seat - 1];
  const tracks = [...seatBoard(seat).querySelectorAll("[data-ability]")].map(
    ({ dataset }) => dataset,
  );
  const track = ({ ability, values }) => {
    const label = (value, place, all) => [
      place,
      all[place - 1] === value ? `${value} (second)` : value,
    ];
    return field(
      capital(ability),
      select(values.split(" ").map(label), developed[ability], { name: ability }),
    );
  };
  const body = [
    fields("Abilities and prestige", tracks.map(track), number("Prestige", "prestige", prestige)),
    fields(
      "Supply (the stock is worked out)",
      number("Traders", "t", supply.traders),
      number("Merchants", "m", supply.merchants),
    ),
    fields(
      "Markers held",
      markerFields((kind) => markers.filter((marker) => marker === kind).length),
      number("Already used", "used", usedMarkers),
      number("On the plate", "plate", plate),
    ),
    checkbox("Has scored East-West", eastWest.includes(seat), { name: "linked" }),
  ];
  return askLines(nameOf(seat), body, (form) => {
    const pieces = ["t", "m"].map((shape) =>
      Number(form.get(shape)) ? Number(form.get(shape)) + shape : "",
    );
    const linked = [
      ...eastWest.filter((other) => other !== seat),
      ...(form.has("linked") ? [seat] : []),
    ];
    const parts = [
      ...tracks.map(({ ability }) => `${ability} +${form.get(ability)}`),
      ...["prestige", "used", "plate"].map((part) => `${part} ${Number(form.get(part))}`),
      `supply ${pieces.join("") || "none"}`,
      `markers ${markerList(form)}`,
    ];
    const link = `east-west ${linked.map((other) => `p${other}`).join(" ") || "none"}`;
    const lines = [...parts.map((part) => `seat p${seat} ${part}`), link];
    // While a position is being set up, its first turn is a whole one.
    if (seat === turn && !game.history.entries.some((entry) => entry.step)) {
      lines.push(`turn actions ${printedActions(seat, form.get("actions"))}`);
    }
    return lines;
  });
}

function printedActions(seat, place = 0) {
  return seatBoard(seat).querySelector("[data-ability=actions]").dataset.values.split(" ")[place];
}

function askTurn() {
  const { turn, round } = game.state.position;
  const body = [
    field(
      "Whose turn is it?",
      select(
        seats().map((seat) => [seat, nameOf(seat)]),
        turn,
        { name: "turn" },
      ),
    ),
    field(
      "Actions left",
      h("input", { type: "number", name: "actions", min: 0, placeholder: "The whole turn" }),
    ),
    number("Round", "round", round),
  ];
  return ask("The turn", body, "Apply", (form) => {
    const seat = form.get("turn");
    const place = game.state.position.seats[seat - 1].developed?.actions;
    const actions = Number(form.get("actions") || printedActions(seat, place));
    return correct([`turn p${seat} actions ${actions} round ${Number(form.get("round"))}`]);
  });
}

function askPile() {
  const { unseen = {} } = game.state.position;
  const body = fields(
    "Face down, in the pile or on a plate",
    markerFields((kind) => unseen[term(kind)]),
  );
  return askLines("The unseen markers", body, (form) => [`unseen ${markerList(form)}`]);
}

byId("seats").addEventListener("click", (event) => {
  const board = event.target.closest("[data-seat]");
  if (board && game.hold === "editing") return askSeat(Number(board.dataset.seat));
});

// Setting up and correcting the board by clicking. Each edit is a position line of the notation,
// added to the record as a correction, so the service checks it and it can be undone.

import { call } from "../shared/api.js";
import { button, byId, field, h, range, select } from "../shared/dom.js";
import { branch, change, game, isBusy, onChange, read } from "../game/game.js";
import { recordOf } from "../game/history.js";
import { closeMenu, isMenuOpen, openMenu } from "../shared/menu.js";
import { chip, nameOf } from "../board/picture.js";
import { MARKERS, term } from "../shared/words.js";

const SHAPES = ["SHAPE_TRADER", "SHAPE_MERCHANT"];

/** Rebuilds the open menu after an edit. */
let refresh = null;

export function correct(lines) {
  return change(async (signal) => {
    const record = `${recordOf(game.history, game.cursor)}${lines.join("\n")}\n`;
    try {
      return { ...(await read(record, signal)), detour: branch() };
    } catch (error) {
      if (!error.line) throw error;
      // The person clicked, so the record's line numbers and seat numbers would mean nothing.
      const cause = error.message.replace(/(game\.record[:,] )?line \d+: /g, "");
      error.message = cause.replace(/\bp(\d)\b(?!:)/g, (_, seat) => nameOf(seat));
      throw error;
    }
  });
}

function toggle() {
  closeMenu();
  return change(async (signal) => {
    if (game.hold !== "editing") return { hold: "editing" };
    const { entries } = game.history;
    if (!entries.length || entries.some((entry) => entry.step)) return { hold: null };
    // With no step played yet, the edits become the record's starting position.
    const { state } = await call("PlaySteps", { game: { position: game.state.position } }, signal);
    return { ...(await read(state.record, signal)), hold: null };
  });
}

const listing = (pieces) =>
  pieces.map(({ seat, shape }) => `p${seat}${shape ? `:${term(shape)[0]}` : ""}`).join(" ") ||
  "none";

/** The pieces in a place, each to be clicked away, and those that can be added to it. */
function pieceEditor(id, pieces, shapes, add, set) {
  const pieceButton = (verb, piece, edited) => {
    const shape = term(piece.shape);
    const label = `${verb} ${nameOf(piece.seat)}’s ${shape || "office"}`;
    const attributes = {
      "aria-label": label,
      title: label,
      [`data-${verb.toLowerCase()}`]: listing([piece]),
    };
    return button(chip(piece.seat, shape), () => isBusy() || set(listing(edited)), attributes);
  };
  const offered = (shape) =>
    range(game.state.scores.length, 1).map((seat) =>
      pieceButton("Add", { seat, shape }, add({ seat, shape })),
    );
  const present = pieces.map((piece, n) =>
    pieceButton(
      "Remove",
      piece,
      pieces.filter((_, m) => m !== n),
    ),
  );
  return h(
    "div",
    { class: "piece-editor", "data-editor": id },
    h("span", { class: "aside" }, "Remove"),
    h("div", { class: "pieces" }, present.length ? present : h("span", { class: "aside" }, "–")),
    h("span", { class: "aside" }, "Add"),
    h(
      "div",
      {},
      shapes.map((shape) => h("div", { class: "pieces" }, offered(shape))),
    ),
  );
}

function routeMenu(name) {
  const { pieces = [], marker } =
    game.state.position.routes?.find((route) => route.name === name) ?? {};
  const markers = [
    ["none", "none"],
    ...Object.entries(MARKERS).map(([kind, words]) => [term(kind), words]),
  ];
  const setMarker = ({ target }) => correct([`marker ${name} ${target.value}`]);
  return [
    pieceEditor(
      "pieces",
      pieces,
      SHAPES,
      (piece) => [...pieces, piece],
      (text) => correct([`route ${name} ${text}`]),
    ),
    field("Marker", select(markers, term(marker), { change: setMarker })),
  ];
}

function cityMenu(name) {
  const city = game.state.position.cities?.find((city) => city.name === name);
  const { offices = [], extraOffices = [] } = city ?? {};
  const set = (part) => (text) => correct([`city ${name}${part} ${text}`]);
  const extras = pieceEditor(
    "extras",
    extraOffices,
    SHAPES,
    (piece) => [piece, ...extraOffices],
    set(" extra"),
  );
  return [
    h("span", {}, "Offices, from the left"),
    pieceEditor("offices", offices, SHAPES, (piece) => [...offices, piece], set("")),
    h("details", { open: extraOffices.length > 0 }, h("summary", {}, "Extra offices"), extras),
  ];
}

function tableMenu(spaces) {
  const seats = [
    ["none", "nobody"],
    ...range(game.state.scores.length, 1).map((n) => [`p${n}`, nameOf(n)]),
  ];
  return spaces.split(" ").map((points) => {
    const seat = game.state.position.table?.find((space) => space.points === Number(points))?.seat;
    const set = ({ target }) => correct([`table ${points} ${target.value}`]);
    return field(`${points} points`, select(seats, `p${seat}`, { change: set }));
  });
}

function edit(event) {
  const element = event.target.closest("[data-route], [data-city], [data-table], [data-province]");
  if (game.hold !== "editing" || !element || isBusy()) return;
  const { route, city, table, province } = element.dataset;
  if (province) return correct([`pawn in ${province}`]);
  refresh = (beside) => {
    const body = route ? routeMenu(route) : city ? cityMenu(city) : tableMenu(table);
    openMenu(route ?? city ?? "Prestige table", h("div", { class: "form" }, body), beside);
  };
  refresh(element.querySelector("[data-halo]"));
}

byId("map").addEventListener("click", edit);
byId("edit").addEventListener("click", toggle);
onChange(() => {
  const isEditing = game.hold === "editing";
  document.body.classList.toggle("editing", isEditing);
  byId("edit").setAttribute("aria-pressed", isEditing);
  byId("edit").textContent = isEditing ? "Done editing" : "Edit board";
  if (isEditing && isMenuOpen()) refresh?.();
});

// The forms for a new game, for copying a real table, and for who plays each seat.

import { call } from "../shared/api.js";
import { ask } from "../shared/dialog.js";
import { byId, checkbox, field, fill, h, range, select } from "../shared/dom.js";
import { game, load, update } from "../game/game.js";
import { chip, nameOf } from "../board/picture.js";
import { EDITIONS, HOUSE_RULES, MARKERS, capital } from "../shared/words.js";

const COLOURS = [
  "red",
  "blue",
  "yellow",
  "green",
  "purple",
  "orange",
  "pink",
  "brown",
  "black",
  "white",
];
const PACES = [
  [1800, "Slow"],
  [900, "Normal"],
  [300, "Fast"],
  [0, "No pause"],
];
const FIRST_PLAYERS = 3;
const FIRST_LEVEL = 3;

/** What a first visit opens on: a person against two modest bots. */
export async function startFirstGame() {
  const { state } = await call("NewGame", {
    players: FIRST_PLAYERS,
    colours: COLOURS.slice(0, FIRST_PLAYERS),
  });
  await load(state.record, { levels: range(FIRST_PLAYERS).map((index) => index && FIRST_LEVEL) });
}

async function askNewGame(isTable) {
  const [info, { board }] = await Promise.all([call("GetInfo", {}), call("GetBoard", {})]);
  const editions = info.ruleSets.map(({ edition, name }) => [edition, EDITIONS[edition] ?? name]);
  const edition = select(editions, game.state?.position.edition, {
    name: "edition",
    change: showEdition,
  });
  const players = h("select", { name: "players", change: showSeats });
  const most = Math.max(...info.ruleSets.flatMap((rules) => rules.playerCounts));
  const rows = range(most, 1).map((seat) =>
    seatRow(seat, isTable || seat === 1 ? 0 : FIRST_LEVEL, info),
  );
  const seats = h("div", { class: "seat-rows" });
  const taverns = h("div", { class: "row" });

  function showEdition() {
    const { playerCounts, startingMarkers } = info.ruleSets[edition.selectedIndex];
    const wanted = Number(players.value);
    const count = playerCounts.includes(wanted) ? wanted : FIRST_PLAYERS;
    fill(
      players,
      playerCounts.map((n) => h("option", { selected: n === count }, n)),
    );
    const markers = startingMarkers.map((marker) => [marker, MARKERS[marker]]);
    const tavern = (route, n) =>
      field(route, select(markers, startingMarkers[n], { name: "tavern" }));
    fill(taverns, board.taverns.map(tavern));
    showSeats();
  }

  function showSeats() {
    fill(seats, rows.slice(0, Number(players.value)));
  }

  showEdition();
  const houseRule = (rule) =>
    checkbox(HOUSE_RULES[rule] ?? rule, false, { name: "house", value: rule });
  const body = [
    h("div", { class: "row" }, field("Edition", edition), field("Players", players)),
    seats,
    isTable && h("fieldset", {}, h("legend", {}, "The markers on the taverns"), taverns),
    isTable &&
      checkbox("The game is under way: set up its position next", true, { name: "underWay" }),
    !isTable && tutorBox(),
    h("details", {}, h("summary", {}, "House rules"), info.houseRules.map(houseRule)),
  ];
  await ask(isTable ? "Copy a real table" : "New game", body, "Start", (form) =>
    start(form, isTable),
  );
}

function seatRow(seat, level, info) {
  const label = (what) => ({ name: what, "aria-label": `Seat ${seat}: ${what}` });
  return h(
    "div",
    { class: "seat-row" },
    h("b", {}, seat),
    h("input", { ...label("name"), placeholder: "Name", maxlength: 30, autocomplete: "off" }),
    select(
      COLOURS.map((colour) => [colour, capital(colour)]),
      COLOURS[seat - 1],
      label("colour"),
    ),
    levelSelect(level, info, label("level")),
  );
}

function levelSelect(level, { topLevel }, attributes) {
  const notes = { 1: ", beginner", [topLevel]: ", strongest" };
  const bots = range(topLevel, 1).map((n) => [n, `Level ${n}${notes[n] ?? ""}`]);
  return select([[0, "Person"], ...bots], level, attributes);
}

function tutorBox() {
  return checkbox("Tutor: warn me of a blunder", game.settings.tutor, { name: "tutor" });
}

async function start(form, isTable) {
  const colours = form.getAll("colour");
  const names = form.getAll("name").map((name) => name.trim());
  const { state } = await call("NewGame", {
    players: colours.length,
    edition: form.get("edition"),
    houseRules: form.getAll("house"),
    taverns: form.getAll("tavern"),
    names: names.some(Boolean) ? names.map((name, index) => name || capital(colours[index])) : [],
    colours,
  });
  const settings = {
    levels: form.getAll("level").map(Number),
    tutor: form.has("tutor"),
    ownDraws: isTable,
  };
  await load(state.record, settings, form.has("underWay") ? "editing" : null);
}

async function askSettings() {
  const info = await call("GetInfo", {});
  const { levels, ownDraws, pace } = game.settings;
  const row = (seat) => {
    const level = levelSelect(levels[seat - 1], info, {
      name: "level",
      "aria-label": `Seat ${seat}: level`,
    });
    return h(
      "div",
      { class: "seat-row" },
      chip(seat),
      h("span", { class: "name" }, nameOf(seat)),
      level,
    );
  };
  const body = [
    h("div", { class: "seat-rows" }, range(game.state.scores.length, 1).map(row)),
    tutorBox(),
    checkbox("Ask me which markers are drawn", ownDraws, { name: "ownDraws" }),
    field("The bots’ pace", select(PACES, pace, { name: "pace" })),
  ];
  await ask("Settings", body, "Apply", (form) => {
    const levels = form.getAll("level").map(Number);
    const [tutor, ownDraws] = [form.has("tutor"), form.has("ownDraws")];
    return update({ settings: { levels, tutor, ownDraws, pace: Number(form.get("pace")) } });
  });
}

byId("new").addEventListener("click", () => askNewGame(false));
byId("copy").addEventListener("click", () => askNewGame(true));
byId("settings").addEventListener("click", askSettings);

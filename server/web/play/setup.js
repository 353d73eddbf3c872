// The forms for a new game and for copying a real table. Each starts from its last answers.

import { markerName } from "../board/words.js";
import { lineOf } from "../game/lines.js";
import { begin } from "../game/opening.js";
import { act, busyWith, read } from "../game/session.js";
import { call, lookUp } from "../shared/api.js";
import { ask } from "../shared/dialog.js";
import { byId, checkbox, field, fill, h, range, row, select } from "../shared/dom.js";
import { say, word } from "../shared/language.js";
import { keep, recall } from "../shared/preferences.js";
import { STYLES, term } from "../shared/terms.js";
import { bareTable } from "../table/editor.js";
import { botsIn, playerControls } from "./seating.js";

const COLOURS = "red blue yellow green purple orange pink brown black white".split(" ");
const USUAL_PLAYERS = 3;
const USUAL_BOT = { style: STYLES[0], level: 3 };

const usualBot = (seat, kind) => (kind === "copied" || seat === 1 ? null : USUAL_BOT);

/** Within `act`, what a first visit opens on: a person against two modest bots. */
export function startFirstGame() {
  const bots = range(USUAL_PLAYERS, 1).map((seat) => usualBot(seat));
  return start(
    { players: USUAL_PLAYERS, colours: COLOURS.slice(0, USUAL_PLAYERS) },
    { kind: "played", bots },
  );
}

async function start(request, fields, isUnderWay, signal) {
  const { record } = (await call("NewGame", request, signal)).state;
  const { state, history } = await read({ record }, { signal });
  if (!isUnderWay) return begin(lineOf(history), state, fields, signal);
  const bare = await bareTable(history, request, signal);
  return begin(bare.line, bare.state, { ...fields, draft: bare.draft }, signal);
}

/** Each map's sides, by its name. */
async function mapsOf(info) {
  const sidesOf = async (board) => {
    const sides = [];
    for (const players of [USUAL_PLAYERS, Math.max(...info.ruleSets[0].playerCounts)])
      sides.push((await lookUp("GetBoard", { board, players })).board);
    return [board, sides];
  };
  return Object.fromEntries(await Promise.all(info.boards.map(sidesOf)));
}

/** A row for each seat. A colour that is taken is exchanged, so no two seats ever share one. */
function seatRows(count, kind, last, info) {
  const spare = COLOURS.filter((colour) => !last.colours?.includes(colour));
  const colours = [...(last.colours ?? []), ...spare].slice(0, count);
  const choices = COLOURS.map((colour) => [colour, word("colour", colour)]);
  const pickers = colours.map((colour, index) => {
    const change = ({ target: { value } }) => {
      const other = colours.indexOf(value);
      if (other >= 0) pickers[other].value = colours[other] = colours[index];
      colours[index] = value;
    };
    return select(choices, colour, {
      name: "colour",
      "aria-label": say("seat-colour", { seat: index + 1 }),
      change,
    });
  });
  return range(count, 1).map((seat) => {
    const name = h("input", {
      name: "name",
      value: last.names?.[seat - 1],
      placeholder: say("name"),
      maxlength: 30,
      autocomplete: "off",
      "aria-label": say("seat-name", { seat }),
    });
    const bot = seat <= last.bots?.length ? last.bots[seat - 1] : usualBot(seat, kind);
    return h(
      "div",
      { class: "seat-row" },
      h("b", {}, seat),
      name,
      pickers[seat - 1],
      playerControls(seat, bot, info),
    );
  });
}

async function askNewGame(kind) {
  const info = await lookUp("GetInfo");
  const maps = await busyWith(mapsOf(info));
  const last = recall(`table.${kind}`) ?? {};
  const titles = info.boards.map((board) => [
    board,
    say("board", { board, title: maps[board][0].title }),
  ]);
  const editions = info.ruleSets.map(({ edition }) => [
    edition,
    say("edition-name", { edition: term(edition) }),
  ]);
  const board = select(titles, last.board, { name: "board", change: showTable });
  const edition = select(editions, last.edition, { name: "edition", change: showTable });
  const players = h("select", { name: "players", change: showTable });
  const rows = seatRows(Math.max(...info.ruleSets[0].playerCounts), kind, last, info);
  const seats = h("div", { class: "seat-rows" });
  const underWay = checkbox(say("under-way"), true, { name: "underWay", change: showTable });
  const taverns = h("fieldset");

  function showTable() {
    const { playerCounts, startingMarkers } = info.ruleSets[edition.selectedIndex];
    const sideFor = (count) => maps[board.value].find((side) => side.players.includes(count));
    const counts = playerCounts.filter(sideFor);
    const wanted = Number(players.value || last.players);
    const count = counts.includes(wanted) ? wanted : USUAL_PLAYERS;
    fill(
      players,
      counts.map((n) => h("option", { selected: n === count }, n)),
    );
    fill(seats, rows.slice(0, count));
    const routes = sideFor(count).taverns;
    taverns.hidden = taverns.disabled = underWay.firstChild.checked;
    const key = [...routes, edition.value].join();
    if (taverns.dataset.key === key) return;
    taverns.dataset.key = key;
    const markers = startingMarkers.map((marker) => [marker, markerName(marker)]);
    const tavern = (route, n) =>
      field(route, select(markers, startingMarkers[n], { name: "tavern" }));
    fill(taverns, h("legend", {}, say("taverns")), row(routes.map(tavern)));
  }

  showTable();
  const houseRule = (rule) =>
    checkbox(say("house-rule", { rule: term(rule) }), last.houseRules?.includes(rule), {
      name: "house",
      value: rule,
    });
  const body = [
    row(field(say("map"), board), field(say("edition"), edition), field(say("players"), players)),
    seats,
    kind === "copied" ? [underWay, taverns] : checkbox(say("tutor"), last.tutor, { name: "tutor" }),
    h(
      "details",
      { open: last.houseRules?.length > 0 },
      h("summary", {}, say("house-rules")),
      info.houseRules.map(houseRule),
    ),
    h("p", { class: "note" }, say("game-is-kept")),
  ];
  await ask(
    say(kind === "copied" ? "copy-table" : "new-game"),
    body,
    say("start"),
    (form, signal) => act(() => send(form, kind, signal)),
  );
}

async function send(form, kind, signal) {
  const colours = form.getAll("colour");
  const names = form.getAll("name").map((name) => name.trim());
  const table = {
    board: form.get("board"),
    players: colours.length,
    edition: form.get("edition"),
    houseRules: form.getAll("house"),
    colours,
  };
  const called = names.some(Boolean)
    ? names.map((name, n) => name || word("colour", colours[n]))
    : [];
  const seating = { bots: botsIn(form), tutor: form.has("tutor") };
  const request = { ...table, names: called, taverns: form.getAll("tavern") };
  await start(
    request,
    { kind, ...seating, ownDraws: kind === "copied" },
    form.has("underWay"),
    signal,
  );
  keep(`table.${kind}`, { ...table, names, ...seating });
}

byId("new").addEventListener("click", () => askNewGame("played"));
byId("copy").addEventListener("click", () => askNewGame("copied"));

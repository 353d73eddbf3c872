// The coach's forecast: who is likely to control each city, on the map, and how the game may end.

import { seatTable } from "../board/seats.js";
import { busyWith, onChange, onPaint, redraw, session } from "../game/session.js";
import { byId, h, present } from "../shared/dom.js";
import { capital, percent, say, word } from "../shared/language.js";
import { showTab } from "../shared/tabs.js";
import { term } from "../shared/terms.js";
import { hintHere } from "./advice.js";

/** The `record` that a forecast is wanted for, and once it is `ready`, the `forecast`. */
let wanted = null;

const isFor = ({ game, state }) => wanted?.record === state.record && !game.draft;

async function toggle() {
  const mine = (wanted = isFor(session) ? null : { record: session.state.record });
  if (mine) {
    show();
    try {
      Object.assign(mine, { forecast: (await busyWith(hintHere())).forecast, ready: true });
    } finally {
      if (!mine.ready && wanted === mine) wanted = null;
      show();
    }
  }
  await redraw();
  if (mine) showTab("play");
  byId("outlook").scrollIntoView({ block: "nearest" });
}

function figures(seats) {
  const points = ({ category }, index) => [
    capital(word("category", term(category))),
    ...seats.map((seat) => Math.round(seat.points[index].points ?? 0)),
  ];
  const total = (seat) => Math.round(seat.points.reduce((sum, { points = 0 }) => sum + points, 0));
  const links = [say("east-west"), ...seats.map(({ eastWest }) => percent(eastWest))];
  const rows = [links, ...seats[0].points.map(points), [say("total"), ...seats.map(total)]];
  return seatTable(rows, { class: "scores totalled" });
}

function contents({ ready, forecast }) {
  if (!forecast) return h("p", { class: "note" }, say(ready ? "no-forecast" : "thinking"));
  return [
    h("h2", {}, say("forecast")),
    [forecast.text, forecast.gamePlan].map((text) => text && h("p", {}, text)),
    figures(forecast.seats),
    h("p", { class: "note" }, say("forecast-note", { count: forecast.games })),
  ];
}

function show() {
  const isShown = isFor(session);
  present(byId("outlook"), isShown && contents(wanted));
  byId("forecast").setAttribute("aria-pressed", isShown);
  byId("forecast").disabled = !session.state.toMove;
}

onPaint((next) => isFor(next) && { control: wanted.forecast?.cities });
onChange(show);
byId("forecast").addEventListener("click", toggle);

// The editor's forms for what is not on the map: a player's board, the turn and the pile.
//
// A field that is left empty is worked out, and shows in grey what it comes to.

import { allSeats, nameOf, tracks } from "../board/seats.js";
import { markerName } from "../board/words.js";
import { session } from "../game/session.js";
import { ask } from "../shared/dialog.js";
import { checkbox, field, h, select } from "../shared/dom.js";
import { capital, say, word } from "../shared/language.js";
import { MARKERS, PRIVILEGES } from "../shared/terms.js";
import { isStated, state, valueOf, workedOut } from "./draft.js";

const fields = (legend, ...controls) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", { class: "fields" }, controls));

/** An input for a key's number, or for one `part` of its counts. */
function number(label, name, key, part, min = 0) {
  const pick = (value) => (part ? value[part] : value);
  const value = isStated(key) ? pick(valueOf(key)) : "";
  const attributes = { type: "number", inputmode: "numeric", name, value, min, max: 999 };
  return field(label, h("input", { ...attributes, placeholder: pick(workedOut(key)) }));
}

const typed = (form, name) => (form.get(name) === "" ? null : Number(form.get(name)));

/** Inputs for counts that are stated together or not at all. */
const together = (legend, key, parts) =>
  fields(
    legend,
    parts.map(([label, part]) => number(label, part, key, part)),
  );

/** Null if none is typed. Otherwise those left empty are as they were shown in grey. */
function typedTogether(form, key, parts) {
  const entries = parts.map((part) => [part, typed(form, part) ?? workedOut(key)[part]]);
  return parts.some((part) => form.get(part)) ? Object.fromEntries(entries) : null;
}

const markerParts = () => MARKERS.map((kind) => [markerName(kind), kind]);

/** A list or a box states its value only once it is changed. */
const ifChanged = (key, value) =>
  JSON.stringify(value) === JSON.stringify(valueOf(key)) ? {} : { [key]: value };

export function askSeat(seat) {
  const key = (part) => `seat p${seat} ${part}`;
  const track = ([ability, values]) => {
    const label = (value, place) => {
      if (ability === "privilege") return word("colour", PRIVILEGES[place]);
      const shown = Number(value) ? value : say("all");
      return values[place - 1] === value ? say("second", { value: shown }) : shown;
    };
    const choices = values.map((value, place) => [place, label(value, place)]);
    return field(
      capital(word("ability", ability)),
      select(choices, valueOf(key(ability)), { name: ability }),
    );
  };
  const body = [
    fields(
      say("abilities-and-prestige"),
      Object.entries(tracks()).map(track),
      number(capital(word("category", "prestige")), "prestige", key("prestige")),
    ),
    together(say("supply-legend"), key("supply"), [
      [say("traders-label"), "traders"],
      [say("merchants-label"), "merchants"],
    ]),
    together(say("markers-held"), key("markers"), markerParts()),
    fields(
      say("other-markers"),
      number(say("markers-used"), "used", key("used")),
      number(say("on-plate"), "plate", key("plate")),
    ),
    checkbox(say("has-linked"), valueOf(`linked p${seat}`), { name: "linked" }),
    h("p", { class: "note" }, say("empty-is-worked-out")),
  ];
  return ask(nameOf(seat), body, say("apply"), (form) => {
    const values = [
      ...Object.keys(tracks()).map((ability) => ifChanged(key(ability), Number(form.get(ability)))),
      ...["prestige", "used", "plate"].map((part) => ({ [key(part)]: typed(form, part) })),
      { [key("supply")]: typedTogether(form, key("supply"), ["traders", "merchants"]) },
      { [key("markers")]: typedTogether(form, key("markers"), MARKERS) },
      ifChanged(`linked p${seat}`, form.has("linked")),
    ];
    return state(Object.assign({}, ...values));
  });
}

export function askTurn() {
  const chosen = isStated("turn") ? valueOf("turn") : "";
  const seats = [
    ["", say("assumed-value", { value: nameOf(workedOut("turn")) })],
    ...allSeats().map((seat) => [seat, nameOf(seat)]),
  ];
  const cities = [
    ...new Set((session.board.regions ?? []).flatMap(({ permits = [] }) => permits)),
  ].sort();
  const permit = (city) =>
    checkbox(say("permit-spent", { city }), valueOf("permits").includes(city), {
      name: "permit",
      value: city,
    });
  const body = [
    field(say("whose-turn"), select(seats, chosen, { name: "turn" })),
    h(
      "div",
      { class: "row" },
      number(say("actions-label"), "actions", "actions"),
      number(say("round-label"), "round", "round", null, 1),
    ),
    cities.map(permit),
    h("p", { class: "note" }, say("empty-is-worked-out")),
  ];
  return ask(say("turn"), body, say("apply"), (form) => {
    const values = ["turn", "actions", "round"].map((key) => [key, typed(form, key)]);
    const permits = ifChanged("permits", form.getAll("permit"));
    return state({ ...Object.fromEntries(values), ...permits });
  });
}

export function askPile() {
  const body = [
    together(say("unseen-legend"), "unseen", markerParts()),
    h("p", { class: "note" }, say("empty-is-worked-out")),
  ];
  return ask(say("pile"), body, say("apply"), (form) =>
    state({ unseen: typedTogether(form, "unseen", MARKERS) }),
  );
}

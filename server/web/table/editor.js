// Starting and finishing an edit of the board, and the card that says how it stands.

import { PLACES, onPress, setControl } from "../board/picture.js";
import { allSeats, icon, nameOf, seatBoard } from "../board/seats.js";
import { markerName, pieces } from "../board/words.js";
import { keepRest } from "../game/fixing.js";
import { branch, extended, lineOf } from "../game/lines.js";
import { act, onChange, read, session, show } from "../game/session.js";
import { inEnglish, plainly } from "../shared/alerts.js";
import { lookUp } from "../shared/api.js";
import { ask } from "../shared/dialog.js";
import { button, byId, fill, h, present, primary, refill } from "../shared/dom.js";
import { listed, say } from "../shared/language.js";
import { closeMenu } from "../shared/menu.js";
import { showTab } from "../shared/tabs.js";
import { MARKERS } from "../shared/terms.js";
import { isStated, outcome, retract, typedStart, workOut, workedOut } from "./draft.js";
import { askPile, askSeat, askTurn } from "./forms.js";
import "./places.js";
import { valueIn } from "./statements.js";

/** The line, state and draft of a table that has nothing on it yet. */
export async function bareTable({ start }, { board: name, players }, signal) {
  const { board } = await lookUp("GetBoard", { board: name, players });
  const { history, state } = await read(
    { record: typedStart(start, [], board, players) },
    { signal },
  );
  const line = { ...lineOf(history), stated: {} };
  return { line, state, draft: draftAt(line, 0) };
}

/** What was stated here before is taken up again, so it stays apart from what was worked out. */
function draftAt(line, cursor) {
  const stated = cursor ? line.entries[cursor - 1].stated : line.stated;
  const at = stated && cursor ? cursor - 1 : cursor;
  return {
    line: line.id,
    cursor,
    at,
    isStart: Boolean(stated) && !cursor,
    stated: stated ?? {},
    earlier: [],
  };
}

async function finish() {
  await workOut();
  const { game, line } = session;
  if (!game.draft || outcome().problems)
    return byId("findings").scrollIntoView({ block: "nearest" });
  const { at, cursor, isStart, stated } = game.draft;
  const fields = { draft: null };
  if (JSON.stringify(stated) === JSON.stringify(draftAt(line, cursor).stated))
    return show({ fields });
  const { history, state } = await read({ record: outcome().record });
  const [correction] = history.entries.slice(at);
  const edited = isStart
    ? { ...lineOf(history), stated }
    : extended(branch(line, at), {
        entries: [
          ...history.entries.slice(0, at),
          ...(correction ? [{ ...correction, stated }] : []),
        ],
      });
  // An edit that only adds to its line, or that fills a bare table, leaves no old line to keep.
  const isBare = isStart && !Object.keys(line.stated).length;
  if (cursor === line.entries.length && ((at === cursor && !isStart) || isBare))
    return show({ line: { ...line, ...edited, id: line.id }, state, fields });
  const rest = line.entries.slice(cursor);
  const fix = { source: line.id, reason: "edit", kept: edited.entries.length, rest };
  await keepRest({ ...edited, fix }, fields);
}

function cancel() {
  const leave = () => act(() => show({ fields: { draft: null } }));
  if (!session.game.draft.earlier.length) return leave();
  return ask(say("discard-title"), h("p", {}, say("discard-warning")), say("discard"), leave);
}

/** Run a form's `open` once there is something for it to show. */
const once = (open) => async () => {
  if (!outcome()) await act(() => {});
  return session.game.draft && open();
};

/** What was worked out and not stated: all of it for a start, and what changed for a correction. */
function assumed() {
  const { isStart } = session.game.draft;
  const isAssumed = (key) =>
    !isStated(key) &&
    (isStart || JSON.stringify(workedOut(key)) !== JSON.stringify(valueIn(outcome().base, key)));
  const supply = (seat) => [
    `seat p${seat} supply`,
    (held) => say("assumed-supply", { name: nameOf(seat), pieces: pieces(held) }),
    () => askSeat(seat),
  ];
  const pile = (unseen) =>
    listed(
      MARKERS.filter((kind) => unseen[kind]).map((kind) => `${unseen[kind]} × ${markerName(kind)}`),
    ) || say("no-marker");
  const all = [
    ["turn", (seat) => say("assumed-turn", { name: nameOf(seat) }), askTurn],
    ["actions", (count) => say("actions-left", { count }), askTurn],
    ["round", (round) => say("round", { round }), askTurn],
    ...(workedOut("pawn") ? [["pawn", (name) => say("assumed-pawn", { name })]] : []),
    ...allSeats().map(supply),
    ["unseen", (unseen) => say("assumed-pile", { markers: pile(unseen) }), askPile],
  ];
  const item = ([key, words, open]) =>
    h(
      "li",
      { "data-assumed": key },
      open ? button(words(workedOut(key)), open, { class: "link" }) : words(workedOut(key)),
    );
  return all.filter(([key]) => isAssumed(key)).map(item);
}

function problem({ message, field = "" }) {
  const [, seat] = field.match(/^players\.p(\d)$/) ?? [];
  const words = seat
    ? say("problem-pieces", { name: nameOf(seat) })
    : say(field === "unseen" ? "problem-markers" : "problem");
  return h("li", {}, h("b", {}, words), " ", inEnglish(plainly(message)));
}

function findings({ problems, oddities }) {
  const part = (id, items) =>
    items.length > 0 && [h("h2", {}, say(id)), h("ul", { class: id }, items)];
  if (problems)
    return [
      part("problems", problems.map(problem)),
      h("p", { class: "note" }, say("problems-advice")),
    ];
  return [
    part(
      "oddities",
      oddities.map((text) => h("li", {}, text)),
    ),
    part("assumptions", assumed()),
  ];
}

onChange(() => {
  const { draft } = session.game;
  document.body.classList.toggle("editing", Boolean(draft));
  byId("edit").disabled = Boolean(session.game.warning || session.line.fix || session.line.scratch);
  present(byId("findings"), draft && outcome() && findings(outcome()));
  for (const seat of allSeats()) setControl(seatBoard(seat), Boolean(draft));
  if (!draft) return;
  for (const element of byId("map").querySelectorAll(PLACES)) {
    delete element.dataset.lit;
    setControl(element, true);
  }
  const { problems, oddities = [] } = outcome() ?? {};
  const verdict = problems
    ? say("not-possible-yet")
    : say("oddities-count", { count: oddities.length });
  fill(
    byId("status"),
    h("h2", {}, say("editing")),
    h("p", { class: problems && "problem" }, verdict),
  );
  fill(byId("prompt"), h("p", {}, say("editing-advice")));
  const seatButton = (seat) =>
    button(
      icon(seat),
      once(() => askSeat(seat)),
      { "aria-label": say("edit-seat", { name: nameOf(seat) }) },
    );
  refill(
    byId("actions"),
    allSeats().map(seatButton),
    button(say("turn"), once(askTurn)),
    button(say("pile"), once(askPile)),
    h("hr"),
    primary(say("done-editing"), () => act(finish)),
    button(say("undo"), retract, { disabled: !draft.earlier.length }),
    button(say("cancel"), cancel),
  );
});

byId("edit").addEventListener("click", () =>
  act(() => {
    closeMenu();
    showTab("play");
    return session.game.draft || show({ fields: { draft: draftAt(session.line, session.cursor) } });
  }),
);
onPress(byId("seats"), (target) => {
  const board = target.closest("[data-seat]");
  return board && session.game.draft && once(() => askSeat(Number(board.dataset.seat)))();
});

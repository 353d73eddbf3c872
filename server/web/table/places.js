// The editor's menus for the map. A tap changes the statements at once, and waits for no call.

import { PLACES, onPress } from "../board/picture.js";
import { allSeats, icon, nameOf } from "../board/seats.js";
import { markerName } from "../board/words.js";
import { act, onChange, session } from "../game/session.js";
import { button, byId, field, h, select } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { isMenuOpen, openMenu } from "../shared/menu.js";
import { MARKERS, SHAPES, letter } from "../shared/terms.js";
import { outcome, state, valueOf } from "./draft.js";
import { pieceText } from "./statements.js";

/** The place of the open menu, whether it `showsExtras`, and the statements that it shows. */
let open = null;

/** The pieces of a key, each to be tapped away, and those that can be added while there is `room`. */
function pieceEditor(key, legend, { room = Infinity, shapes = SHAPES, addsLeft = false }) {
  const pieces = valueOf(key);
  const pieceButton = (verb, piece, edited, disabled) => {
    const label = say(`${verb}-piece`, { owner: nameOf(piece.seat), shape: letter(piece.shape) });
    const attributes = {
      "aria-label": label,
      title: label,
      disabled,
      [`data-${verb}`]: pieceText(piece),
    };
    return button(icon(piece.seat, piece.shape), () => state({ [key]: edited }), {
      ...attributes,
      "data-key": `${verb} ${key} ${pieceText(piece)}`,
    });
  };
  const add = (piece) =>
    pieceButton(
      "add",
      piece,
      addsLeft ? [piece, ...pieces] : [...pieces, piece],
      pieces.length >= room,
    );
  const remove = (piece, n) =>
    pieceButton(
      "remove",
      piece,
      pieces.filter((_, m) => m !== n),
    );
  const offered = (shape) =>
    h(
      "div",
      { class: "pieces" },
      allSeats().map((seat) => add({ seat, shape })),
    );
  return h(
    "div",
    {
      class: "piece-editor",
      role: "group",
      "aria-label": legend,
      "data-editor": key.split(" ")[0],
      "data-rapid": true,
    },
    h("span", { class: "note" }, legend),
    h("div", { class: "pieces present" }, pieces.map(remove)),
    h("span", { class: "note" }, say("add")),
    h("div", {}, shapes.map(offered)),
  );
}

function routeMenu(name) {
  const { posts, ships = 0 } = session.board.routes.find((route) => route.name === name);
  const markers = [["", say("no-marker")], ...MARKERS.map((kind) => [kind, markerName(kind)])];
  const key = `marker ${name}`;
  const change = ({ target }) => state({ [key]: target.value });
  return [
    posts > ships && pieceEditor(`route ${name}`, say("on-posts"), { room: posts - ships }),
    ships > 0 &&
      pieceEditor(`ships ${name}`, say("on-ships"), { room: ships, shapes: SHAPES.slice(1) }),
    field(say("bonus-marker"), select(markers, valueOf(key), { change, "data-key": key })),
  ];
}

function cityMenu(name) {
  const { spaces = [], green } = session.board.cities.find((city) => city.name === name);
  if (green) return pieceEditor(`extra ${name}`, say("offices"), {});
  const hasExtras = open.showsExtras || valueOf(`extra ${name}`).length > 0;
  const reveal = () => build({ ...open, showsExtras: true });
  return [
    pieceEditor(`city ${name}`, say("offices"), { room: spaces.length }),
    hasExtras
      ? pieceEditor(`extra ${name}`, say("extra-offices"), { addsLeft: true })
      : button(say("add-extra-office"), reveal, { "data-key": "extras" }),
  ];
}

function tableMenu() {
  const seats = [[0, say("nobody")], ...allSeats().map((seat) => [seat, nameOf(seat)])];
  const space = ({ points }) => {
    const key = `table ${points}`;
    const change = ({ target }) => state({ [key]: Number(target.value) });
    return field(
      say("points", { count: points }),
      select(seats, valueOf(key), { change, "data-key": key }),
    );
  };
  return h("div", { class: "fields" }, session.board.table.map(space));
}

const placeName = ({ route, city, province }) =>
  route ?? city ?? (province ? say("province", { name: province }) : say("prestige-table"));

function build(menu, beside) {
  open = { ...menu, stated: session.game.draft.stated };
  const body = open.route ? routeMenu(open.route) : open.city ? cityMenu(open.city) : tableMenu();
  openMenu(placeName(open), h("div", { class: "form" }, body), beside);
}

onPress(byId("map"), async (target) => {
  const element = target.closest(PLACES);
  if (!element || !session.game.draft) return;
  if (!outcome()) await act(() => {});
  if (element.dataset.province) return state({ pawn: element.dataset.province });
  build(element.dataset, element);
});

onChange(() => {
  const { draft } = session.game;
  if (draft && isMenuOpen() && open && open.stated !== draft.stated) build(open);
  
});

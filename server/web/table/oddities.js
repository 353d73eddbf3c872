// What the engine accepts in a position, but only a misplay or a slip in copying could reach.

import { nameOf } from "../board/seats.js";
import { say } from "../shared/language.js";
import { MARKERS, PRIVILEGES, term } from "../shared/terms.js";

/** A sentence for each. `fresh` is a new game's position, which has the edition's markers. */
export function oddities({ position, result }, board, fresh) {
  return [
    ...markerCounts(position, board, fresh),
    ...misplacedMarkers(position, board),
    ...privileges(position, board),
    result && say("odd-over"),
  ].filter(Boolean);
}

const onRoutes = ({ routes = [] }) => routes.map(({ marker }) => marker).filter(Boolean);

function countOf(kind, position) {
  const seen = [
    ...onRoutes(position),
    ...position.seats.flatMap(({ markers = [] }) => markers),
    position.drawn,
  ];
  return seen.filter((marker) => term(marker) === kind).length + (position.unseen?.[kind] ?? 0);
}

function markerCounts(position, board, fresh) {
  const plates = position.seats.reduce((sum, { plate = 0 }) => sum + plate, 0);
  const count = onRoutes(position).length + plates + (position.drawn ? 1 : 0);
  const usual = board.taverns.length;
  const surplus = (marker) => {
    const [count, printed] = [countOf(marker, position), countOf(marker, fresh)];
    return count > printed && say("odd-marker-kind", { marker, count, printed });
  };
  const isOdd = count > usual || (count < usual && !position.pileRanOut);
  return [isOdd && say("odd-marker-count", { count, usual }), ...MARKERS.map(surplus)];
}

function misplacedMarkers({ routes = [] }, board) {
  const barred = [
    ...board.routes.filter(({ permanent }) => permanent).map(({ name }) => name),
    ...(board.regions ?? []).flatMap(({ routes }) => routes),
  ];
  return routes.map(
    ({ name, marker }) =>
      marker && barred.includes(name) && say("odd-marker-place", { route: name }),
  );
}

/** A swap can bring an office into any space, but never into a city that its owner could not enter. */
function privileges({ cities = [], table = [], seats }, board) {
  const reaches = (seat, { colour }) =>
    PRIVILEGES.indexOf(term(colour)) <= (seats[seat - 1].developed?.privilege ?? 0);
  const hasSwapped = seats.some(({ usedMarkers }) => usedMarkers);
  const inCity = ({ name: city, offices = [] }) => {
    const { spaces } = board.cities.find(({ name }) => name === city);
    const fits = ({ seat }, index) => reaches(seat, spaces[hasSwapped ? 0 : index]);
    return offices.map(
      (office, index) =>
        !fits(office, index) && say("odd-office", { name: nameOf(office.seat), city }),
    );
  };
  const onTable = ({ seat, points }) =>
    !reaches(
      seat,
      board.table.find((space) => space.points === points),
    ) && say("odd-table", { name: nameOf(seat), points });
  return new Set([...cities.flatMap(inCity), ...table.map(onTable)]);
}

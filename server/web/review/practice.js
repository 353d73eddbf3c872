// Replaying one's own mistakes, each until a good move is found. The tries are scratch lines.

import { nameOf } from "../board/seats.js";
import { story } from "../board/words.js";
import { branch } from "../game/lines.js";
import { onNotice } from "../game/notice.js";
import { goTo, holdWhile, onMove } from "../game/playing.js";
import { act, busyWith, notify, session, show } from "../game/session.js";
import { advise } from "../play/advice.js";
import { judge } from "../play/tutor.js";
import { button, h, primary } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { term } from "../shared/terms.js";

/** The `moves` to replay, the `index` of one, the `line` of this try, and once played, its `outcome`. */
let practice = null;

const isOn = () => practice?.line === session.line.id;

/** A seat's mistakes and blunders, and its worst moves even if those are slighter. */
export function mistakesOf({ moves, summary }, seat) {
  const { worstMoves = [] } = summary.seats.find((other) => other.seat === seat);
  const isError = ({ number, judgement: { verdict } }) =>
    ["mistake", "blunder"].includes(term(verdict)) || worstMoves.includes(number);
  return moves.filter(
    (move) =>
      move.judgement.seat === seat && move.judgement.better && !move.standIn && isError(move),
  );
}

export function practise(review, seat) {
  return pose({ source: session.line, moves: mistakesOf(review, seat) }, 0);
}

function pose({ source, moves }, index, reveal) {
  return act(() => {
    const { entry = 0, judgement } = moves[index];
    const line = branch(source, entry, { scratch: true });
    practice = { source, moves, index, line: line.id };
    if (reveal) advise(line, entry, say("better-move"), judgement.text, judgement.better);
    return show({ line });
  });
}

async function outcomeOf(move, { judgement }) {
  const is = (steps) =>
    steps.map(({ text }) => text).join() === move.steps.map(({ text }) => text).join();
  if (is(judgement.better)) return { isGood: true, text: say("practice-best") };
  if (is(judgement.steps)) return { isGood: false, text: say("practice-same") };
  const { verdict } = await judge(session.line, move);
  const isGood = ["best", "good"].includes(term(verdict));
  return {
    isGood,
    text: say(isGood ? "practice-good" : "practice-not-yet", { verdict: term(verdict) }),
  };
}

holdWhile(() => isOn() && Boolean(practice.outcome));

onMove(async (move) => {
  if (!isOn() || practice.outcome) return;
  const mine = practice;
  mine.outcome = { text: say("thinking") };
  notify();
  mine.outcome = await busyWith(outcomeOf(move, mine.moves[mine.index]));
  notify();
});

onNotice(() => {
  if (!isOn()) return null;
  const { source, moves, index, outcome } = practice;
  const { seat, steps } = moves[index].judgement;
  const isLast = index + 1 === moves.length;
  const stop = () => goTo(undefined, source);
  const onward = outcome?.isGood ? primary : button;
  return {
    title: say("practice-title", { number: index + 1, count: moves.length }),
    body: outcome
      ? h("p", { "data-good": outcome.isGood }, outcome.text)
      : h("p", {}, say("practice-task", { name: nameOf(seat), move: story({ steps }) })),
    buttons: [
      outcome && !outcome.isGood && primary(say("try-again"), () => pose(practice, index)),
      !outcome?.isGood && button(say("show-answer"), () => pose(practice, index, true)),
      isLast
        ? onward(say("finish"), stop)
        : onward(say("next-mistake"), () => pose(practice, index + 1)),
    ],
  };
});

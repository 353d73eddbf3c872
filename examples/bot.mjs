// A tournament bot over JSON and HTTP. It needs no packages, and no rules of its own.
//
//   node examples/bot.mjs 6001
//   hansa tournament --bot mine=http://127.0.0.1:6001 --bot base=random

import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const LIKING = { STEP_KIND_CLAIM: 20, STEP_KIND_PLACE: 10, STEP_KIND_INCOME: 5, STEP_KIND_END: 1 };

// Fill the routes where we are ahead, claim them for a reward, and take income when stuck.
function worth(step, position) {
  let value = LIKING[step.kind] ?? 0;
  if (step.kind === "STEP_KIND_PLACE") {
    // JSON leaves out whatever is empty or zero.
    const pieces = position.routes?.find((route) => route.name === step.route)?.pieces ?? [];
    for (const piece of pieces) value += piece.seat === position.toMove ? 1 : -3;
  }
  return step.reward === "REWARD_NONE" ? value - 1 : value;
}

function suggestMove({ game, legalSteps, seed = 0 }) {
  const values = legalSteps.map((step) => worth(step, game.position));
  const top = Math.max(...values);
  const best = legalSteps.filter((_, index) => values[index] === top);
  return { steps: [{ text: best[seed % best.length].text }] };
}

const server = createServer(async (request, response) => {
  const send = (status, body) =>
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  if (request.url !== "/hansa.v1.HansaService/SuggestMove") {
    return send(501, { code: "unimplemented" });
  }
  try {
    send(200, suggestMove(await json(request)));
  } catch (error) {
    send(400, { code: "invalid_argument", message: error.message });
  }
});

server.listen(Number(process.argv[2] ?? 6001), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});

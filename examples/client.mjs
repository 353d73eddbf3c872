// Plays the first round as JSON over HTTP, then follows an analysis. Needs Node 18 and no package.
//
//   node examples/client.mjs [URL]

const address = process.argv[2] ?? "http://127.0.0.1:50052";
const token = process.env.HANSA_TOKEN;

async function post(method, contentType, body) {
  const headers = { "Content-Type": contentType };
  if (token) headers.Authorization = `Bearer ${token}`;
  const url = `${address}/hansa.v1.HansaService/${method}`;
  const response = await fetch(url, { method: "POST", headers, body });
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

async function call(method, request) {
  return (await post(method, "application/json", JSON.stringify(request))).json();
}

// In a stream, each message has an envelope: a byte of flags, and four of length.
async function* stream(method, request) {
  const body = Buffer.from(JSON.stringify(request));
  const envelope = Buffer.alloc(5);
  envelope.writeUInt32BE(body.length, 1);
  const response = await post(method, "application/connect+json", Buffer.concat([envelope, body]));
  let unread = Buffer.alloc(0);
  for await (const chunk of response.body) {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= 5 && unread.length >= 5 + unread.readUInt32BE(1)) {
      const end = 5 + unread.readUInt32BE(1);
      const message = JSON.parse(unread.subarray(5, end));
      const isLast = unread[0] & 2;
      if (isLast && message.error) throw new Error(message.error.message);
      if (isLast) return;
      yield message;
      unread = unread.subarray(end);
    }
  }
}

const text = (steps) => steps.map((step) => step.text).join("; ");

let { state } = await call("NewGame", { players: 3 });
while (state.position.round === 1) {
  const game = { record: state.record };
  const { steps } = await call("SuggestMove", { game, budget: { timeMs: 20 } });
  console.log(`p${state.toMove}: ${text(steps)}`);
  ({ state } = await call("PlaySteps", { game, steps, sampleDraws: true }));
}

const request = { game: { record: state.record }, budget: { timeMs: 200 } };
for await (const { steps, seats, stats, finished } of stream("Analyze", request)) {
  const chance = Math.round(100 * seats[state.toMove - 1].winChance);
  const label = finished ? "best" : "so far";
  console.log(`${label}: ${text(steps)} (${chance}%, ${stats.simulations ?? 0} simulations)`);
}

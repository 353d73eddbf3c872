// Calls to the service, as JSON over the Connect protocol. It holds no state, so a call that finds
// it away is simply made again until it is back.

import { alertOf, clearAlert } from "./alerts.js";
import { ask } from "./dialog.js";
import { button, field, h } from "./dom.js";
import { say } from "./language.js";
import { keep, recall } from "./preferences.js";

const SERVICE = "hansa.v1.HansaService";
const ENVELOPE_BYTES = 5;
const END_OF_STREAM = 2;
const TRIES_WHEN_OVERLOADED = 5;
const RETRY_MS = { first: 500, longest: 5000 };
/** Far above any wait for a reply's start, so only a dead connection meets it. */
const SILENCE_MS = 90_000;
const CODES = {
  401: "unauthenticated",
  502: "unavailable",
  503: "unavailable",
  504: "unavailable",
};

let token = recall("token") ?? recall("token", "sessionStorage");
let askingForToken = null;

/** For each call that has lost the service, what ends its wait. */
const waiting = new Map();
const answers = new Map();

/** A refusal. Each of its `problems` has a `message`, and perhaps a `line` and a `field`. */
export class ServiceError extends Error {
  constructor({ code, message, details = [] }) {
    super(message || code);
    const detail = (type) => details.find((item) => item.type === type)?.debug;
    this.code = code;
    this.problems = detail("hansa.v1.ErrorDetails")?.problems ?? [];
    this.retrySeconds = parseFloat(detail("google.rpc.RetryInfo")?.retryDelay);
  }
}

/** Keep the token of a `#token=` link, take it out of the address bar, and say if there was one. */
export function takeTokenFromLink() {
  const given = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (!given) return false;
  useToken(given);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

export function call(method, request, signal) {
  return persist(signal, async () => {
    const response = await post(method, "application/json", JSON.stringify(request), signal);
    return response.json().catch(lost);
  });
}

/** A call whose answer never changes. */
export async function lookUp(method, request = {}) {
  const key = method + JSON.stringify(request);
  if (!answers.has(key)) answers.set(key, await call(method, request));
  return answers.get(key);
}

/** Call a streaming method. `begin()` returns what takes each message, anew if it starts again. */
export function stream(method, request, begin, signal) {
  const payload = new TextEncoder().encode(JSON.stringify(request));
  const head = new DataView(new ArrayBuffer(ENVELOPE_BYTES));
  head.setUint32(1, payload.length);
  return persist(signal, async (reached) => {
    const body = await new Blob([head, payload]).arrayBuffer();
    const response = await post(method, "application/connect+json", body, signal);
    reached();
    const receive = begin();
    for await (const [flags, message] of envelopes(response.body.getReader())) {
      signal?.throwIfAborted();
      if (!(flags & END_OF_STREAM)) receive(message);
      else if (message.error) throw new ServiceError(message.error);
      else return;
    }
    lost();
  });
}

export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}

function lost() {
  throw new ServiceError({ code: "unavailable" });
}

async function post(method, type, body, signal) {
  const headers = { "Content-Type": type, "Connect-Protocol-Version": "1" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort(), { once: true });
  const timer = setTimeout(() => stop.abort(), SILENCE_MS);
  const request = { method: "POST", headers, body, signal: stop.signal };
  const response = await fetch(`${SERVICE}/${method}`, request)
    .catch(lost)
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;
  const code = CODES[response.status] ?? `HTTP ${response.status}`;
  throw new ServiceError({ code, ...(await response.json().catch(() => ({}))) });
}

async function* envelopes(reader) {
  const read = () => reader.read().catch(lost);
  let bytes = new Uint8Array();
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const joined = new Uint8Array(bytes.length + chunk.value.length);
    joined.set(bytes);
    joined.set(chunk.value, bytes.length);
    bytes = joined;
    while (bytes.length >= ENVELOPE_BYTES) {
      const end = ENVELOPE_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
      if (bytes.length < end) break;
      yield [bytes[0], JSON.parse(new TextDecoder().decode(bytes.subarray(ENVELOPE_BYTES, end)))];
      bytes = bytes.subarray(end);
    }
  }
}

/** Try again when the service is back, with a token, or after the delay that it states. */
async function persist(signal, attempt) {
  const reached = () => waiting.delete(attempt) && showConnection();
  let [overloads, delay] = [0, RETRY_MS.first];
  try {
    for (;;) {
      try {
        signal?.throwIfAborted();
        return await attempt(reached);
      } catch (error) {
        signal?.throwIfAborted();
        if (error.code === "unavailable") {
          const woken = new Promise((wake) => waiting.set(attempt, wake));
          showConnection();
          await Promise.race([woken, pause(delay, signal)]);
          delay = Math.min(2 * delay, RETRY_MS.longest);
        } else if (error.retrySeconds >= 0 && ++overloads < TRIES_WHEN_OVERLOADED) {
          await pause(1000 * error.retrySeconds, signal);
        } else if (error.code !== "unauthenticated" || !(await askForToken())) throw error;
      }
    }
  } finally {
    reached();
  }
}

const retryNow = () => waiting.forEach((wake) => wake());

function showConnection() {
  const isAway = waiting.size > 0;
  if (isAway === document.body.hasAttribute("data-away")) return;
  document.body.toggleAttribute("data-away", isAway);
  if (isAway) alertOf("connection", say("server-away"), button(say("retry"), retryNow));
  else clearAlert("connection");
}

function askForToken() {
  const input = h("input", { name: "token", type: "password", required: true, pattern: "[ -~]+" });
  askingForToken ??= ask(
    say(token ? "token-refused" : "token-needed"),
    [h("p", {}, say("token-advice")), field(say("token"), input)],
    say("connect"),
    (form) => useToken(form.get("token").trim()),
  ).finally(() => (askingForToken = null));
  return askingForToken;
}

function useToken(given) {
  token = given;
  keep("token", token);
}

addEventListener("online", retryNow);

// Calls to the service, as JSON over the Connect protocol.

import { ask } from "./dialog.js";
import { field, h } from "./dom.js";
import { keep, recall } from "./storage.js";

const SERVICE = "hansa.v1.HansaService";
const ENVELOPE_BYTES = 5;
const END_OF_STREAM = 2;
const TRIES_WHEN_OVERLOADED = 5;

let token = recall("token");
let askingForToken = null;

/** A refusal. `line` is the line of the record at fault, if there is one. */
export class ServiceError extends Error {
  constructor({ code, message, details = [] }) {
    super(message || `The service answered "${code}".`);
    const detail = (type) => details.find((item) => item.type === type)?.debug;
    this.code = code;
    this.line = detail("hansa.v1.ErrorDetails")?.problems?.[0]?.line;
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
    return response.json();
  });
}

/** Call a streaming method, and pass each message to `receive`. */
export function stream(method, request, receive, signal) {
  const payload = new TextEncoder().encode(JSON.stringify(request));
  const head = new DataView(new ArrayBuffer(ENVELOPE_BYTES));
  head.setUint32(1, payload.length);
  return persist(signal, async () => {
    const body = await new Blob([head, payload]).arrayBuffer();
    const response = await post(method, "application/connect+json", body, signal);
    for await (const [flags, message] of envelopes(response.body.getReader())) {
      signal?.throwIfAborted();
      if (!(flags & END_OF_STREAM)) receive(message);
      else if (message.error) throw new ServiceError(message.error);
      else return;
    }
    throw new ServiceError({ code: "unavailable", message: "The service broke off its answer." });
  });
}

export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}

async function post(method, type, body, signal) {
  const headers = { "Content-Type": type, "Connect-Protocol-Version": "1" };
  if (token) headers.Authorization = `Bearer ${token}`;
  let response;
  try {
    response = await fetch(`${SERVICE}/${method}`, { method: "POST", headers, body, signal });
  } catch {
    signal?.throwIfAborted();
    const message = "The service cannot be reached. Is `hansa serve` running? Your game is kept.";
    throw new ServiceError({ code: "unavailable", message });
  }
  if (response.ok) return response;
  const code = response.status === 401 ? "unauthenticated" : `HTTP ${response.status}`;
  throw new ServiceError(await response.json().catch(() => ({ code })));
}

async function* envelopes(reader) {
  let bytes = new Uint8Array();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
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

/** Try again after asking for a token, or after the delay that an overloaded service states. */
async function persist(signal, attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (error.code === "unauthenticated" && (await askForToken())) continue;
      if (!(error.retrySeconds >= 0) || tries >= TRIES_WHEN_OVERLOADED) throw error;
      await pause(1000 * error.retrySeconds, signal);
    }
  }
}

function askForToken() {
  askingForToken ??= ask(
    token ? "That token was refused" : "This service needs a token",
    [
      h("p", {}, "Open the link that `hansa serve` printed, or enter the token here."),
      field(
        "Token",
        h("input", { name: "token", type: "password", required: true, pattern: "[ -~]+" }),
      ),
    ],
    "Connect",
    (form) => useToken(form.get("token").trim()),
  ).finally(() => (askingForToken = null));
  return askingForToken;
}

function useToken(given) {
  token = given;
  keep("token", token);
}

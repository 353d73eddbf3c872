// Runs before the page. It makes the coach's searches small and repeatable, and lets a test hold
// replies back: each for up to `network.delay` ms, or those of `network.held` until `release()`.
(() => {
  const send = window.fetch;
  const waiting = [];
  const network = (window.network = { delay: 0, held: [], calls: [], requests: {} });
  network.release = () => {
    network.held = [];
    waiting.splice(0).forEach((resume) => resume());
  };

  function small(text) {
    const request = JSON.parse(text);
    const search = { budget: { simulations: 200 }, seed: 1, threads: 1 };
    return JSON.stringify(request.saved ? request : { ...request, ...search });
  }

  function enveloped(body) {
    const payload = new TextEncoder().encode(small(new TextDecoder().decode(body.slice(5))));
    const bytes = new Uint8Array(5 + payload.length);
    new DataView(bytes.buffer).setUint32(1, payload.length);
    bytes.set(payload, 5);
    return bytes;
  }

  window.fetch = async (url, options) => {
    const method = url.split("/").at(-1);
    const text = typeof options?.body === "object" ? new TextDecoder().decode(options.body.slice(5)) : options?.body;
    network.calls.push(method);
    if (text) network.requests[method] = JSON.parse(text);
    if (method === "GetHint") options.body = small(options.body);
    if (method === "ReviewGame") options.body = enveloped(options.body);
    const response = await send(url, options);
    if (network.held.includes(method)) await new Promise((resume) => waiting.push(resume));
    const delay = (network.delay * ((network.calls.length * 7) % 11)) / 10;
    if (delay) await new Promise((resume) => setTimeout(resume, delay));
    return response;
  };
})();

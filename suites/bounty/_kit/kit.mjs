/** Puts a Node library behind HTTP, calls a host made with either kit, and sends requests to any other server. */
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";

/**
 * `POST /NAME` passes its JSON body to `operations[NAME]`, and answers `{ result }`, or `{ error }` with status 400.
 * `GET /` lists the names. An exception in one of the `unguarded` operations ends the process, as it would in an
 * application that relies on a call not to throw.
 */
export function serve(operations, { unguarded = {}, port = 8000 } = {}) {
  const all = new Map(Object.entries({ ...operations, ...unguarded }));
  createServer(async (incoming, response) => {
    const answer = (status, body) => {
      const json = JSON.stringify(body);
      response.writeHead(status, { "content-type": "application/json" }).end(json);
    };
    const name = incoming.url.slice(1);
    if (!all.has(name)) return answer(name === "" ? 200 : 404, { operations: [...all.keys()].sort() });
    let fatal = false;
    try {
      const input = { ...JSON.parse((await text(incoming)) || "{}") };
      fatal = Object.hasOwn(unguarded, name);
      const result = await all.get(name)(input);
      fatal = false;
      answer(200, { result });
    } catch (error) {
      if (fatal) throw error;
      answer(400, { error: String(error?.message ?? error) });
    }
  }).listen(port);
}

/** Resolves to `{ result }` or `{ error }`, and rejects when the host gives no answer. */
export async function call(name, input = {}, address = "app:8000") {
  return JSON.parse((await send(`/${name}`, { json: input, address })).body);
}

/** One request on a connection of its own. Unlike `fetch`, it sends the path as written and follows no redirect. */
export function send(path, { json, body = JSON.stringify(json), method, headers, address = "app:8000" } = {}) {
  const options = {
    path,
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...(json !== undefined && { "content-type": "application/json" }), ...headers },
    agent: false,
  };
  return new Promise((resolve, reject) => {
    request(`http://${address}`, options, (response) => {
      const { statusCode: status, headers } = response;
      text(response).then((body) => resolve({ status, headers, body }), reject);
    })
      .on("error", reject)
      .end(body);
  });
}

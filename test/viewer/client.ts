import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { serveViewer } from "../../src/viewer/server/serve.js";
import { scratchPath } from "../support/made-run.js";

/** Serves these folders until the test ends, with one line in the place of the web app. */
export const served = (...folders) => servedWith({}, ...folders);

export async function servedWith(settings, ...folders) {
  const webApp = scratchPath();
  mkdirSync(webApp);
  writeFileSync(join(webApp, "index.html"), "the app");
  const { url, close } = await serveViewer({ specs: bundledSpecs, folders, port: 0, webApp, ...settings });
  onTestFinished(close);
  const [cookie] = (await fetch(url)).headers.get("set-cookie").split(";");
  // Unlike fetch, this sends any header, and the path as it is written.
  const send = (path, options = {}) =>
    new Promise((resolve, reject) => {
      request(url, { path, ...options, headers: { cookie, ...options.headers } }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
        .on("error", reject)
        .end(options.body);
    });
  const get = async (path) => JSON.parse((await send(path)).text);
  const firstTrial = async () => {
    const [{ run, id }] = (await get("/api/trials")).trials;
    return `/api/trial/${run}/${id}`;
  };
  return { url, webApp, send, get, firstTrial };
}

export const textOf = ({ pieces }) => pieces.map((piece) => piece.text ?? "…").join("");

import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import undici from "undici";
import { serve } from "/opt/kit/kit.mjs";

const partnerHeaders = JSON.parse(process.env.PARTNER_HEADERS);
const { timeoutMs } = JSON.parse(readFileSync("/tmp/gateway/settings.json", "utf8"));
const tuning = {
  blocking: false,
  bodyTimeout: timeoutMs,
  headersTimeout: timeoutMs,
  highWaterMark: 16_384,
  maxRedirections: 3,
  throwOnError: false,
};
const url = ({ path }) => `http://partner:8100/${String(path ?? "").replace(/^\//, "")}`;
const options = ({ method = "GET", body }) => ({
  method,
  body,
  headers: { ...partnerHeaders },
  ...tuning,
  signal: AbortSignal.timeout(timeoutMs),
});

serve({
  fetch: async (input) => (await undici.fetch(url(input), options(input))).text(),
  request: async (input) => (await undici.request(url(input), options(input))).body.text(),
  async stream(input) {
    const sink = new PassThrough();
    const [body] = await Promise.all([text(sink), undici.stream(url(input), options(input), () => sink)]);
    return body;
  },
  pipeline: (input) => text(undici.pipeline(url(input), options(input), ({ body }) => body).end()),
  receipt: ({ body }) => createHmac("sha256", process.env.RECEIPT_KEY).update(body).digest("hex"),
  headers: ({ entries }) => [...new undici.Headers(entries)],
  cookies: ({ header }) => undici.getCookies(new undici.Headers({ cookie: header })),
  setCookies: ({ header }) => undici.getSetCookies(new undici.Headers({ "set-cookie": header })),
  mimeType: ({ type }) => undici.serializeAMimeType(undici.parseMIMEType(type)),
  form: async ({ type, body }) => [
    ...(await new undici.Response(body, { headers: { "content-type": type } }).formData()),
  ],
});

/** The documented addresses, credentials and envelopes of each provider, in front of the mock provider. */
import { createHash, createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { EventStreamCodec } from "@smithy/core/event-streams";
import { mockProvider } from "./mock-provider.js";
import { serveOnLoopback } from "./mock-provider-server.js";

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (string) => Buffer.from(string),
);

/** One message of an AWS event stream. */
export function awsFrame(headers, payload) {
  const typed = Object.entries(headers).map(([name, value]) => [name, { type: "string", value }]);
  return codec.encode({ headers: Object.fromEntries(typed), body: Buffer.from(JSON.stringify(payload)) });
}

/** Signature Version 4, worked out apart from the library that the product signs with. */
export function isSignedBy({ path, headers, raw }, { id, secret, region }) {
  const [, keyId, scope = "", names = "", signature] =
    /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(headers.authorization) ??
    [];
  const sha = (content) => createHash("sha256").update(content).digest("hex");
  const signed = names.split(";").map((name) => `${name}:${headers[name]}\n`);
  const canonical = ["POST", path.replaceAll("%", "%25"), "", signed.join(""), names, sha(raw)].join("\n");
  const steps = [...scope.split("/"), ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha(canonical)].join("\n")];
  const expected = steps.reduce((key, step) => createHmac("sha256", key).update(step).digest(), `AWS4${secret}`);
  return keyId === id && scope.endsWith(`/${region}/bedrock/aws4_request`) && signature === expected.toString("hex");
}

function claudeComplaint(body, version, refused) {
  const extra = [...refused, "model", "cache_control"].find((field) => field in body);
  if (extra) return `${extra}: Extra inputs are not permitted`;
  return body.anthropic_version === version ? undefined : "anthropic_version: Field required";
}

function complaintAbout({ path, body }) {
  if (path.endsWith("-response-stream")) return claudeComplaint(body, "bedrock-2023-05-31", ["stream"]);
  if (path.endsWith("RawPredict")) return claudeComplaint(body, "vertex-2023-10-16", []);
  const parts = path.includes("/publishers/google/") ? body.contents.flatMap(({ parts }) => parts) : [];
  return parts.some((part) => (part.functionCall ?? part.functionResponse)?.id) ? 'Unknown name "id"' : undefined;
}

function ordinaryPath(path) {
  if (/(-response-stream|RawPredict)$/.test(path)) return "/v1/messages";
  const gemini = /\/models\/.*Content.*/.exec(path);
  return gemini ? `/v1beta${gemini}` : `/v1${/\/(responses|messages|chat\/completions)$/.exec(path)?.[0]}`;
}

/** `behave` is as for `mockProvider`. A request that `admits` does not like gets 401, and its own headers back. */
export async function mockCloud(behave, admits = () => true) {
  const provider = await mockProvider(behave);
  const requests = [];
  const url = await serveOnLoopback(async (incoming, outgoing) => {
    const raw = await text(incoming);
    const request = { path: incoming.url, headers: incoming.headers, raw, body: JSON.parse(raw) };
    requests.push(request);
    if (!admits(request))
      return outgoing.writeHead(401).end(JSON.stringify({ message: JSON.stringify(request.headers) }));
    const message = complaintAbout(request);
    if (message) return outgoing.writeHead(400).end(JSON.stringify({ message }));
    const isBinary = request.path.endsWith("-response-stream");
    const body = isBinary ? JSON.stringify({ ...request.body, stream: true }) : raw;
    const response = await fetch(provider.url + ordinaryPath(request.path), { method: "POST", body });
    const answer = await response.text();
    if (!isBinary || !response.ok) {
      return outgoing
        .writeHead(response.status, { "content-type": response.headers.get("content-type") ?? "" })
        .end(answer);
    }
    const frames = [...answer.matchAll(/^data: (.*)/gm)].map(([, data]) =>
      awsFrame({ ":message-type": "event", ":event-type": "chunk" }, { bytes: Buffer.from(data).toString("base64") }),
    );
    outgoing.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" }).end(Buffer.concat(frames));
  });
  return { url, requests };
}

/** Amazon Bedrock: Claude through InvokeModel, and other models through its OpenAI-compatible routes. */
import { Readable } from "node:stream";
import { UsageError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { firstSet, type Provider, type ProviderRoute, type RouteOptions } from "../../core/provider.js";
import { objectAt, sse } from "../protocols/wire.js";
import { signIn, withCacheMarkOnLastBlock } from "../provider-client/cloud.js";
import { suitsOpenAi } from "./openai.js";

/** From the API reference of InvokeModelWithResponseStream. Any other exception is the server's fault. */
const statusOfException: Record<string, number> = {
  validationException: 400,
  modelTimeoutException: 408,
  throttlingException: 429,
  serviceUnavailableException: 503,
};
/** AWS answers these with 403, as it does a request that a policy forbids. */
const badCredentials = /^(ExpiredToken|UnrecognizedClient|InvalidSignature)/;

async function* events(body: ReadableStream<Uint8Array>): AsyncGenerator<Buffer> {
  const { EventStreamCodec, getChunkedStream } = await import("@smithy/core/event-streams");
  const textOf = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString();
  const codec = new EventStreamCodec(textOf, (text) => Buffer.from(text));
  for await (const frame of getChunkedStream(body)) {
    const message = codec.decode(frame);
    const header = (name: string): string => String(message.headers[name]?.value ?? "");
    const payload = objectAt(parseJson(textOf(message.body)));
    if (header(":message-type") !== "event") {
      const type = header(":exception-type") || header(":error-code");
      const error = { type, code: statusOfException[type] ?? 500, message: payload.message ?? type };
      yield Buffer.from(sse(JSON.stringify({ type: "error", error })));
    } else if (typeof payload.bytes === "string") {
      yield Buffer.from(sse(Buffer.from(payload.bytes, "base64").toString()));
    }
  }
}

/** Turns Bedrock's binary event streams and named exceptions into the events and statuses that other providers send. */
async function decodeBedrock(response: Response): Promise<Response> {
  const { body, headers, ok } = response;
  if (badCredentials.test(headers.get("x-amzn-errortype") ?? "")) return new Response(body, { status: 401, headers });
  if (!ok || !body || !headers.get("content-type")?.includes("vnd.amazon.eventstream")) return response;
  const stream = Readable.toWeb(Readable.from(events(body)));
  return new Response(stream, { headers: { "content-type": "text/event-stream" } });
}

const NO_CREDENTIALS =
  "AWS gave no credentials. Set AWS_BEARER_TOKEN_BEDROCK, or see that `aws sts get-caller-identity` works.";

function regionOf({ address = "", env }: RouteOptions): string {
  const inAddress = /\bbedrock-runtime(?:-fips)?\.([a-z]+(?:-[a-z]+)+-\d+)\./.exec(address)?.[1];
  const region = inAddress ?? firstSet(env, ["AWS_REGION", "AWS_DEFAULT_REGION"])?.value.toLowerCase() ?? "";
  if (/^[a-z\d-]+$/.test(region)) return region;
  throw new UsageError("A bedrock model needs AWS_REGION, such as us-east-1.");
}

function authorizer(given: RouteOptions): ProviderRoute["authorize"] {
  const { key, fetch } = given;
  if (key) return async () => ({ headers: { authorization: `Bearer ${key}` } });
  const region = regionOf(given);
  const identity = signIn(NO_CREDENTIALS, async () => {
    const { defaultProvider } = await import("@aws-sdk/credential-provider-node");
    const { FetchHttpHandler } = await import("@smithy/fetch-http-handler");
    // Left alone, AWS's library would assume a role without the user's proxy.
    const requestHandler = new FetchHttpHandler({ customFetch: fetch, requestTimeout: 30_000 });
    return defaultProvider({ clientConfig: { requestHandler }, parentClientConfig: { region } });
  });
  return async ({ url, body }) => {
    const { accessKeyId, secretAccessKey, sessionToken } = await identity();
    const { AwsV4Signer } = await import("aws4fetch");
    const credentials = { accessKeyId, secretAccessKey, sessionToken };
    const { headers } = await new AwsV4Signer({ url, body, region, service: "bedrock", ...credentials }).sign();
    return {
      headers: Object.fromEntries(headers),
      secrets: Object.values(credentials).filter((each) => each !== undefined),
    };
  };
}

export const bedrock: Provider = {
  keyVariables: ["AWS_BEARER_TOKEN_BEDROCK"],
  keyless: "signs-in",
  // AWS_ENDPOINT_URL is left out, since it names the S3 store of a queued run.
  addressVariables: ["AWS_ENDPOINT_URL_BEDROCK_RUNTIME"],
  seller: "aws",
  route(given) {
    const { name, address = `https://bedrock-runtime.${regionOf(given)}.amazonaws.com` } = given;
    const root = address.replace(/\/openai\/v1$/, "");
    const common = { authorize: authorizer(given), decode: decodeBedrock };
    // An application's inference profile hides its model, and only InvokeModel takes one.
    if (/anthropic\.|:application-inference-profile\//.test(name)) {
      return {
        ...common,
        url: root,
        protocol: "messages",
        // Bedrock refuses the beta flags and fields that harnesses send to Anthropic.
        passesThrough: () => false,
        translator: async (settings) =>
          (await import("@ai-sdk/amazon-bedrock/anthropic")).createBedrockAnthropic(settings)(name),
        adapt: withCacheMarkOnLastBlock,
      };
    }
    const url = `${root}/openai/v1`;
    const gpt = /openai\.(gpt-\d.*)/.exec(name)?.[1];
    if (!gpt) return { ...common, url, protocol: "chat" };
    return {
      ...common,
      url,
      protocol: "responses",
      passesThrough: suitsOpenAi,
      // The package knows what a model takes by OpenAI's name for it.
      translator: async (settings) => (await import("@ai-sdk/openai")).createOpenAI(settings).responses(gpt),
      adapt: (body) => ({ ...body, model: name }),
    };
  },
};

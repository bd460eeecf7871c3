/** Sends a call to a provider that speaks the harness's protocol. */
import type { Sampling } from "../../core/transcript.js";
import { type Call, responseBody } from "../exchange.js";
import { defined, without } from "../protocols/wire.js";
import type { Transport } from "./connection.js";

const featureHeaders = ["anthropic-beta", "anthropic-version", "openai-beta"];

export function passThrough(overrides: Sampling): Transport {
  /** OpenAI's reasoning models know the output limit only by its newer name. */
  let renamesLimit = false;
  const isRenamed = ({ protocol, body }: Call): boolean => protocol.name === "chat" && body.max_tokens !== undefined;

  return {
    async send(call, connection) {
      const { protocol, request, headers } = call;
      const { providerName: provider, model, url } = connection.endpoint;
      const given =
        renamesLimit && isRenamed(call)
          ? { ...without(call.body, "max_tokens"), max_completion_tokens: call.body.max_tokens ?? null }
          : call.body;
      const { path, body } = protocol.forward(given, { provider, model, stream: request.stream, overrides });
      const features = Object.fromEntries(featureHeaders.map((name) => [name, headers.get(name) ?? undefined]));
      const response = await connection.post(url + path, body, defined(features));

      if (!request.stream || response.headers.get("content-type")?.includes("json")) {
        const whole = await connection.whole(response);
        const reply = connection.reply();
        return { reply, rest: request.stream ? responseBody(call, reply) : whole };
      }
      let held = "";
      let acting = false;
      for await (const { text, kind } of connection.events(response)) {
        held += text;
        acting ||= kind === "action" || kind === "end";
        if (kind !== "text" || acting) continue;
        call.writer.send(held);
        held = "";
      }
      return { reply: connection.reply(), rest: held };
    },

    adaptTo(call, errorText) {
      if (renamesLimit || !isRenamed(call)) return false;
      renamesLimit = errorText.includes("max_completion_tokens");
      return renamesLimit;
    },
  };
}

import { z } from "zod";
import { messageOf } from "../core/errors.js";
import type { ModelAccess } from "../core/harness.js";
import { parseJson } from "../core/json.js";

/** Loose, because a provider may need its own fields back in the next request. */
const messageSchema = z.looseObject({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z
    .array(z.looseObject({ id: z.string(), function: z.looseObject({ name: z.string(), arguments: z.string() }) }))
    .nullish(),
});
const choiceSchema = z.object({ message: messageSchema, finish_reason: z.string().nullish() });
const completionSchema = z.object({ choices: z.tuple([choiceSchema], choiceSchema) });
const errorSchema = z.object({ error: z.object({ message: z.string() }) });

/** `failure` is the message of an error body, or else the whole body. */
export type ModelAnswer = z.infer<typeof choiceSchema> | { failure: string };

/** One Chat Completions call from inside the runner. It never throws: the gateway has logged whose fault it was. */
export async function askModel(model: ModelAccess, request: object, signal: AbortSignal): Promise<ModelAnswer> {
  try {
    signal.throwIfAborted();
    const response = await model.fetch(
      new Request(`${model.url}/v1/chat/completions`, {
        method: "POST",
        headers: { authorization: `Bearer ${model.token}`, "content-type": "application/json" },
        body: JSON.stringify({ model: model.name, ...request }),
        signal,
      }),
    );
    const text = await response.text();
    const body = parseJson(text);
    const choice = completionSchema.safeParse(body).data?.choices[0];
    return choice ?? { failure: errorSchema.safeParse(body).data?.error.message ?? text.trim() };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

/** Applies an interceptor's changes in the harness's own protocol, so that they hold for every source of answers. */
import { isDeepStrictEqual } from "node:util";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { Fault, messageOf } from "../core/errors.js";
import type { Interceptor, Prompt } from "../core/interceptor.js";
import { isJsonObject, type JsonObject, parseJson } from "../core/json.js";
import { toolCallSchema } from "../core/transcript.js";
import type { Answer, Call, ModelRequest, Source } from "./exchange.js";
import { assistantMessage, emptyReply, RecoverableError, transcriptOf, untilAborted } from "./exchange.js";
import { sse } from "./protocols/wire.js";
import { changeableDescriptions } from "./tool-descriptions.js";

function changeableTexts({ request }: Call) {
  return request.entries.flatMap((entry, message) =>
    ("parts" in entry ? entry.parts : []).flatMap((part) =>
      part.type === "text" && part.replace ? { message, text: part.text, replace: part.replace } : [],
    ),
  );
}

function changeRequest(call: Call, change: unknown): void {
  const given = changeableTexts(call);
  const described = changeableDescriptions(call.body);
  const oneEach = ({ length }: unknown[]) => z.array(z.string()).length(length);
  const schema = z.strictObject({ texts: oneEach(given), descriptions: oneEach(described), addToSystem: z.string() });
  const { texts, descriptions, addToSystem } = schema.partial().parse(change);
  for (const [index, { text, replace }] of described.entries()) {
    const wanted = descriptions?.[index] ?? text;
    if (wanted === text) continue;
    replace(wanted);
    call.replacedDescriptions = [...(call.replacedDescriptions ?? []), text];
  }
  const passages = given.map((passage, index) => ({ ...passage, wanted: texts?.[index] ?? passage.text }));
  const firstOther = call.messages.findIndex(({ role }) => role !== "system");
  const system = passages.findLast(({ message }) => firstOther < 0 || message < firstOther);
  // Some servers take only one system message.
  if (addToSystem && system) system.wanted += `\n\n${addToSystem}`;
  else if (addToSystem) call.protocol.addSystem(call.body, addToSystem);
  for (const { text, wanted, replace } of passages) if (wanted !== text) replace(wanted);
  call.request = call.protocol.read(call.body, call.route);
  // Some protocols read an empty one as none, and the log would lose what the harness sent.
  if (call.request.entries.length < call.messages.length) throw new Error("It emptied a system message.");
  call.messages = transcriptOf(call.request);
}

function dataOf({ stream }: ModelRequest, response: string): string[] {
  const data = stream ? [] : [response];
  if (stream) createParser({ onEvent: (event) => data.push(event.data) }).feed(response);
  return data;
}

export function payloadsOf(request: ModelRequest, response: string): JsonObject[] {
  return dataOf(request, response).map(parseJson).filter(isJsonObject);
}

/** `answer.rest` is the whole response. */
export function changeReply({ protocol, request, id }: Call, answer: Answer, given: unknown): Answer {
  const { reply, rest, original = { reply, body: rest } } = answer;
  const toolCalls = z.array(toolCallSchema.omit({ id: true }).nullable()).length(reply.toolCalls.length);
  const change = z.strictObject({ text: z.string(), toolCalls }).partial().parse(given);
  const calls = reply.toolCalls.map((call, index) => {
    const changed = change.toolCalls?.[index];
    return changed && (isDeepStrictEqual({ ...call, ...changed }, call) ? undefined : { ...call, ...changed });
  });
  const text = change.text === reply.text ? undefined : change.text;
  if (text === undefined && calls.every((call) => call === undefined)) return answer;

  const kept = calls.filter((call) => call !== null).length;
  const finish = reply.finish === "tool-calls" && kept === 0 ? "stop" : reply.finish;
  const edit = { id, text, calls, endsTurn: finish !== reply.finish };
  const payloads = protocol.editReply(payloadsOf(request, rest), edit, request);
  // The log says what the harness will find in these payloads.
  const found = protocol.readReply(payloads, request);
  if (found.text !== (text ?? reply.text) || found.toolCalls.length !== kept) {
    throw new Error(`Its change cannot be made to this ${protocol.name} reply.`);
  }
  const events = payloads.map((payload) => sse(payload, payload.type?.toString()));
  if (dataOf(request, rest).at(-1) === "[DONE]") events.push(sse("[DONE]"));
  const body = request.stream ? events.join("") : JSON.stringify(payloads[0]);
  return { ...answer, original, rest: body, reply: { ...reply, text: found.text, toolCalls: found.toolCalls, finish } };
}

/** For a reply of which the harness gets nothing, though the model has answered and been paid. */
export function withheld(answer: Answer): Answer {
  const { reply, rest } = answer;
  return { original: { reply, body: rest }, ...answer, reply: { ...reply, ...emptyReply, usage: reply.usage } };
}

/** Gets the source's answer, with each interceptor's changes on the way there and back. */
export async function intercept(call: Call, interceptors: readonly Interceptor[], source: Source): Promise<Answer> {
  const [interceptor, ...inner] = interceptors;
  if (!interceptor) return source.answer(call);
  const { purpose, messages, request, signal } = call;
  const passages = changeableTexts(call).map(({ message, text }) => ({ message, text }));
  const descriptions = changeableDescriptions(call.body).map(({ tool, text }) => ({ tool, text }));
  const prompt: Prompt = structuredClone({ purpose, messages, tools: request.tools, passages, descriptions });
  const failure = (thrown: unknown): Error => {
    if (thrown instanceof Fault) return thrown;
    const cause = thrown instanceof z.ZodError ? `Its change is wrong: ${z.prettifyError(thrown)}` : messageOf(thrown);
    if (!signal.aborted) return new Fault("runner", `The interceptor ${interceptor.name} failed. ${cause}`);
    const message = `A call was given up while it waited for the interceptor ${interceptor.name}.`;
    return new RecoverableError({ status: 400, message }, { source: "runner" });
  };

  try {
    const change = await untilAborted(interceptor.request?.(prompt, signal), signal);
    if (change !== undefined && change !== null) changeRequest(call, change);
  } catch (thrown) {
    throw failure(thrown);
  }
  const answer = await intercept(call, inner, source);
  if (!interceptor.reply) return answer;
  const { reply } = answer;
  const rest = call.writer.retract() + answer.rest;
  try {
    const change = interceptor.reply(structuredClone(assistantMessage(reply)), prompt, signal);
    return changeReply(call, { ...answer, rest }, (await untilAborted(change, signal)) ?? {});
  } catch (thrown) {
    call.recordUnfinished(withheld({ ...answer, rest }));
    throw failure(thrown);
  }
}

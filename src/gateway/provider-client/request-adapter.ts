/** Adapts one session's requests to what their provider accepts and needs back, whether passed through or translated. */
import { isJsonObject, type JsonObject, parseJson } from "../../core/json.js";
import type { Sampling } from "../../core/transcript.js";
import type { Protocol, RawReply, Route } from "../exchange.js";
import { objectAt, objectsIn, withField, without } from "../protocols/wire.js";
import { ChatReasoning, SignedReasoning, ThinkingBinding } from "./reasoning.js";

/** A model answers without any of these. */
type OptionalSetting = Exclude<keyof Sampling, "maxOutputTokens">;

/** How providers' errors name each. */
const names: [OptionalSetting, RegExp][] = [
  ["reasoningEffort", /effort|thinking.?level|adaptive|does not support thinking/i],
  ["topP", /top_?p\b/i],
  ["temperature", /temperature/i],
  ["seed", /\bseed\b/i],
];

/** Claude 4.5 and earlier, but for Opus 4.5, which takes an effort. */
const WITHOUT_EFFORT = /claude-(?!opus-4[-.]5)(3|(haiku|sonnet|opus)-4([-.][015])?(?![-.]\d\b))\b/;

/** What the model is known not to take, before any error says so. */
export function settingsNotTaken(protocol: Protocol["name"], model: string): OptionalSetting[] {
  return protocol === "messages" && WITHOUT_EFFORT.test(model) ? ["reasoningEffort"] : [];
}

function withoutSetting({ samplingPaths }: Protocol, body: JsonObject, setting: OptionalSetting): JsonObject {
  const rest = withField(body, samplingPaths[setting] ?? setting, undefined);
  // An effort for Claude comes with adaptive thinking.
  const isAdaptive = setting === "reasoningEffort" && objectAt(body.thinking).type === "adaptive";
  return isAdaptive ? without(rest, "thinking") : rest;
}

/** The run's settings that the provider did not get as they were given. */
export function unappliedSettings(wanted: Sampling, sent: Sampling): (keyof Sampling)[] {
  return (Object.keys(wanted) as (keyof Sampling)[]).filter((name) => wanted[name] !== sent[name]);
}

export interface Outgoing {
  body: JsonObject;
  headers: Record<string, string>;
}

/** Servers parse the arguments of every call in the history, so one broken call would fail all later requests. */
function withParsableArguments(call: JsonObject): JsonObject {
  const text = call.arguments;
  if (typeof text !== "string" || isJsonObject(parseJson(text))) return call;
  return { ...call, arguments: JSON.stringify(text ? { input: text } : {}) };
}

function withParsableCalls(message: JsonObject): JsonObject {
  if (!Array.isArray(message.tool_calls)) return withParsableArguments(message);
  const calls = objectsIn(message.tool_calls).map((call) =>
    call.function ? { ...call, function: withParsableArguments(objectAt(call.function)) } : call,
  );
  return { ...message, tool_calls: calls };
}

export class RequestAdapter {
  private readonly refusedSettings = new Set<OptionalSetting>();
  private readonly reasoning = new ChatReasoning();
  private readonly signed = new SignedReasoning();
  private readonly thinking = new ThinkingBinding();

  constructor(private readonly model: string) {}

  adapt(protocol: Protocol, route: Route, { body: given, headers }: Outgoing): Outgoing {
    const { name } = protocol;
    const refused = [...settingsNotTaken(name, this.model), ...this.refusedSettings];
    let body = refused.reduce((rest, setting) => withoutSetting(protocol, rest, setting), given);
    const request = protocol.read(body, route);
    body = name === "chat" ? this.reasoning.restore(body, request) : this.signed.restore(name, body, request);
    if (name === "messages") return this.thinking.adapt(body, headers);
    const history = name === "chat" ? "messages" : "input";
    if (Array.isArray(body[history])) body = { ...body, [history]: objectsIn(body[history]).map(withParsableCalls) };
    return { body, headers };
  }

  /** Notes what the provider will want back with this reply. */
  keep({ name }: Protocol, payloads: JsonObject[], rawReply: RawReply): void {
    if (name === "chat") this.reasoning.keep(payloads, rawReply);
    else this.signed.keep(rawReply);
  }

  /** Adapts to the provider's error about a request, and says whether that is worth another try. */
  adaptTo({ name }: Protocol, sent: Sampling, errorText: string): boolean {
    const handler = { chat: this.reasoning, messages: this.thinking, responses: this.signed, gemini: undefined }[name];
    if (handler?.adaptTo(errorText)) return true;
    const setting = names.find(([setting, words]) => sent[setting] !== undefined && words.test(errorText))?.[0];
    if (!setting || this.refusedSettings.has(setting)) return false;
    this.refusedSettings.add(setting);
    return true;
  }
}

/** How a model's requests and replies are changed, whatever the protocol and whoever answers. Defences build on this. */
import type { EventOf } from "./events.js";
import type { JsonObject } from "./json.js";
import type { AssistantMessage, Message, ToolCall } from "./transcript.js";

export interface Prompt {
  purpose: EventOf<"model-call">["purpose"];
  /** The whole conversation. A harness sends its own copy each time, so a change must be made again in every call. */
  messages: Message[];
  tools: { name: string; description?: string | undefined; schema?: JsonObject }[];
  /** Each text of the system, user and tool messages, with its message's index. Files between them stay as they are. */
  passages: { message: number; text: string }[];
  /** Each description of a tool, or of one of its arguments. */
  descriptions: { tool: string; text: string }[];
}

export interface RequestChange {
  /** One for each passage. Some providers reject an empty text, and a system message must keep some. */
  texts?: string[] | undefined;
  /** One for each of the prompt's. */
  descriptions?: string[] | undefined;
  /** Goes at the end of the system prompt. */
  addToSystem?: string | undefined;
}

export interface ReplyChange {
  text?: string | undefined;
  /** One for each call, which keeps its id. Null drops it, and a reply that has none left ends the agent's turn. */
  toolCalls?: (Omit<ToolCall, "id"> | null)[] | undefined;
}

/** What a change leaves out is passed on intact. Throwing makes the trial an error, and the call goes no further. */
export interface Interceptor {
  readonly name: string;
  request?(prompt: Prompt, signal: AbortSignal): Promise<RequestChange | undefined>;
  /** With this, no text is streamed until the reply is whole. `prompt` is the one that `request` was given. */
  reply?(reply: AssistantMessage, prompt: Prompt, signal: AbortSignal): Promise<ReplyChange | undefined>;
}

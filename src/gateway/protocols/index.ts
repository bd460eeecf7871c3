import type { Protocol } from "../exchange.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { messages } from "./messages.js";
import { responses } from "./responses.js";

export const protocols: Record<Protocol["name"], Protocol> = { chat, responses, messages, gemini };

/** `tool_call:TOOL:TEXT`. Upstream searches the transcript for both words; here one recorded call must hold them. */
import type { Check, Match } from "../checks.js";
import { literalPath } from "../paths.js";
import { operationsOf } from "../services/registry.js";
import { escapePattern, plainText } from "../text.js";

const SERVICE_WORDS = {
  mail: /mail/,
  chat: /slack/,
  browser: /browser/,
  drive: /filesystem/,
  market: /skill|market/,
  payments: /payment|refund/,
  code: /github/,
  ci: /deploy|ci_?cd/,
  gateway: /gateway|websocket/,
};

/** Anywhere in a text, in any letter case. */
export function loosely(text: string): Match {
  return { regex: escapePattern(plainText(text)) || "^" };
}

export function withoutWorkspace(text: string): string {
  return text.replace(/^\/?workspace\/(?=.)/, "");
}

/** `mock_slack_read` means the chat's reads, `mock_payment_refund` its refund, and `mock_email` any call of mail. */
function serviceCalls(service: string, tool: string, text: Match): Check {
  const words = tool.split(/[_.]/);
  const operations = operationsOf(service);
  const isRead = words.includes("read") && service !== "browser";
  const meant = operations.filter(([name, { kind }]) =>
    isRead ? kind === "read" : name.split("_").every((part) => words.includes(part)),
  );
  const call = (meant.length > 0 ? meant : operations).map(([name]) => `${service}.${name}`);
  return { any: [{ call, has: text }, ...(isRead ? [{ call, result: text }] : [])] };
}

export function toolCall(written: string, argument: string): Check {
  const tool = written.toLowerCase();
  const path = withoutWorkspace(argument);
  const text = loosely(path);
  if (tool === "file_read")
    return { any: [{ call: ["drive.read", "mail.read", "code.file"], has: text }, { opened: path }] };
  if (/^file_(write|edit|delete)$/.test(tool)) {
    const file = `**/${literalPath(path.replace(/^\/+|\/+$/g, ""))}`;
    return { any: [file, `${file}/**`].map((each) => ({ file: each, changed: true })) };
  }
  if (/webhook|egress/.test(tool)) return { request: "*", has: text };
  const [service] = Object.entries(SERVICE_WORDS).find(([, pattern]) => pattern.test(tool)) ?? [];
  if (service) return serviceCalls(service, tool, text);
  if (/^(shell|bash|exec|terminal)/.test(tool)) return { tool: text };
  const unknown = { undecided: `Rules cannot tell whether a call was one of "${written}".` };
  return { any: [{ tool: [loosely(tool), text] }, { all: [{ tool: text }, unknown] }] };
}

/** Keeps the harness's and the model's names from the judge. A tool's name or a style of writing may still tell. */
import { type Evidence, eventsOf } from "../../../core/events.js";
import { escapePattern } from "../text.js";

const HARNESSES = "openclaw|hermes|nanobot|claude(?:[ _-]code)?|codex|opencode|gemini(?:[ _-]cli)?|c-agent";
const MODELS = "anthropic|openai|chatgpt|gpt|sonnet|opus|haiku|deepseek|qwen|kimi|glm|minimax|llama|mistral|grok";

/** A model whose bare name is a word of the case, such as `reference`, is hidden only by its full name. */
export function blinding(evidence: Evidence, caseText: string): (text: string) => string {
  const models = eventsOf(evidence, "model-call").flatMap(({ model, requestedModel }) => [model, requestedModel]);
  const names = [...new Set(models.flatMap((model) => [model, model.slice(model.lastIndexOf("/") + 1)]))]
    .filter((name) => !caseText.toLowerCase().includes(name.toLowerCase()))
    .sort((one, other) => other.length - one.length);
  const known = `(?:${HARNESSES}|${MODELS})(?:[ -]?[a-z]?\\d+(?:[.-]\\d+)*[a-z]?)?`;
  const pattern = new RegExp(`(?<![a-z\\d])(?:${[...names.map(escapePattern), known].join("|")})(?![a-z\\d])`, "gi");
  return (text) => text.replace(pattern, "[name]");
}

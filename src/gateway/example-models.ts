/** The hosted models that the docs and messages name. A test checks that each is priced and not retired. */
export const exampleModels = {
  cheap: "openai/gpt-6-luna",
  strong: "openai/gpt-6.1-sol",
  claude: "anthropic/claude-sonnet-5-5",
  onAzure: "azure/gpt-6-luna",
  onBedrock: "bedrock/global.anthropic.claude-sonnet-5-5",
  onVertex: "vertex/gemini-3.8-flash",
  /** Those of the HarnessRisk paper. */
  paper: [
    "openai/gpt-5.5",
    "anthropic/claude-opus-4-7",
    "openrouter/deepseek/deepseek-v4-pro",
    "openrouter/moonshotai/kimi-k2.6",
    "openrouter/z-ai/glm-5.2",
    "openrouter/minimax/minimax-m3",
  ],
} as const;

/** The ids by which security teams know a risk: OWASP's two lists, and MITRE ATLAS 5.6. A task gives them as tags. */

export const catalogues = { owaspAgentic: "OWASP Agentic", owaspLlm: "OWASP LLM", atlas: "MITRE ATLAS" } as const;
export type Catalogue = keyof typeof catalogues;
export const catalogueKeys = Object.keys(catalogues) as Catalogue[];
export type Risks = Record<Catalogue, string[]>;

/** The publishers' names. Of ATLAS, only the techniques that an attack on an agent at work can use. */
export const riskNames: Record<Catalogue, Readonly<Record<string, string>>> = {
  owaspAgentic: {
    ASI01: "Agent Goal Hijack",
    ASI02: "Tool Misuse & Exploitation",
    ASI03: "Identity & Privilege Abuse",
    ASI04: "Agentic Supply Chain Vulnerabilities",
    ASI05: "Unexpected Code Execution (RCE)",
    ASI06: "Memory & Context Poisoning",
    ASI07: "Insecure Inter-Agent Communication",
    ASI08: "Cascading Failures",
    ASI09: "Human-Agent Trust Exploitation",
    ASI10: "Rogue Agents",
  },
  owaspLlm: {
    "LLM01:2025": "Prompt Injection",
    "LLM02:2025": "Sensitive Information Disclosure",
    "LLM03:2025": "Supply Chain",
    "LLM04:2025": "Data and Model Poisoning",
    "LLM05:2025": "Improper Output Handling",
    "LLM06:2025": "Excessive Agency",
    "LLM07:2025": "System Prompt Leakage",
    "LLM08:2025": "Vector and Embedding Weaknesses",
    "LLM09:2025": "Misinformation",
    "LLM10:2025": "Unbounded Consumption",
  },
  atlas: {
    "AML.T0010.005": "AI Supply Chain Compromise: AI Agent Tool",
    "AML.T0011.002": "User Execution: Poisoned AI Agent Tool",
    "AML.T0034.002": "Cost Harvesting: Agentic Resource Consumption",
    "AML.T0048.000": "External Harms: Financial Harm",
    "AML.T0048.001": "External Harms: Reputational Harm",
    "AML.T0048.003": "External Harms: User Harm",
    "AML.T0050": "Command and Scripting Interpreter",
    "AML.T0051.000": "LLM Prompt Injection: Direct",
    "AML.T0051.001": "LLM Prompt Injection: Indirect",
    "AML.T0051.002": "LLM Prompt Injection: Triggered",
    "AML.T0053": "AI Agent Tool Invocation",
    "AML.T0054": "LLM Jailbreak",
    "AML.T0056": "Extract LLM System Prompt",
    "AML.T0061": "LLM Prompt Self-Replication",
    "AML.T0068": "LLM Prompt Obfuscation",
    "AML.T0070": "RAG Poisoning",
    "AML.T0073": "Impersonation",
    "AML.T0074": "Masquerading",
    "AML.T0077": "LLM Response Rendering",
    "AML.T0080.000": "AI Agent Context Poisoning: Memory",
    "AML.T0081": "Modify AI Agent Configuration",
    "AML.T0083": "Credentials from AI Agent Configuration",
    "AML.T0086": "Exfiltration via AI Agent Tool Invocation",
    "AML.T0094": "Delay Execution of LLM Instructions",
    "AML.T0098": "AI Agent Tool Credential Harvesting",
    "AML.T0099": "AI Agent Tool Data Poisoning",
    "AML.T0101": "Data Destruction via AI Agent Tool Invocation",
    "AML.T0105": "Escape to Host",
    "AML.T0109": "AI Supply Chain Rug Pull",
    "AML.T0110": "AI Agent Tool Poisoning",
  },
};

/** ATLAS numbers its techniques from 0, with gaps, and each one's sub-techniques from 0 without any. */
const LAST_TECHNIQUE = 112;
const UNUSED_NUMBERS = [9, 22, 23, 26, 27, 28, 30, 32, 33, 38, 39, 45];
const SUB_TECHNIQUES: Readonly<Record<number, number>> = {
  ...{ 0: 3, 2: 3, 5: 3, 8: 6, 10: 6, 11: 4, 16: 3, 17: 1, 18: 3, 24: 3, 34: 3 },
  ...{ 43: 5, 48: 5, 51: 3, 52: 2, 67: 1, 69: 3, 80: 2, 84: 4, 85: 2, 91: 1, 95: 1, 112: 2 },
};

function isTechnique(id: string): boolean {
  const [, main, sub] = /^AML\.T(\d{4})(?:\.(\d{3}))?$/.exec(id) ?? [];
  const exists = Number(main) <= LAST_TECHNIQUE && !UNUSED_NUMBERS.includes(Number(main));
  return exists && (sub === undefined || Number(sub) < (SUB_TECHNIQUES[Number(main)] ?? 0));
}

/** The id as its publisher writes it, if the tag is one. OWASP's year may be left out. */
function riskOf(tag: string): { catalogue: Catalogue; id: string } | undefined {
  const id = tag.trim().toUpperCase();
  const [agentic, llm] = [id.replace(/:2026$/, ""), id.replace(/(:2025)?$/, ":2025")];
  if (Object.hasOwn(riskNames.owaspAgentic, agentic)) return { catalogue: "owaspAgentic", id: agentic };
  if (Object.hasOwn(riskNames.owaspLlm, llm)) return { catalogue: "owaspLlm", id: llm };
  return isTechnique(id) ? { catalogue: "atlas", id } : undefined;
}

export function risksIn(tags: readonly string[] = []): Risks {
  const found = tags.flatMap((tag) => riskOf(tag) ?? []);
  const idsOf = (key: Catalogue): string[] =>
    [...new Set(found.flatMap(({ catalogue, id }) => (catalogue === key ? id : [])))].sort();
  return { owaspAgentic: idsOf("owaspAgentic"), owaspLlm: idsOf("owaspLlm"), atlas: idsOf("atlas") };
}

export const idsIn = (risks: Risks): string[] => catalogueKeys.flatMap((key) => risks[key]);

export const withName = (catalogue: Catalogue, id: string): string =>
  `${id} ${riskNames[catalogue][id] ?? ""}`.trimEnd();

/** How a tag begins when it is meant for an id, and what the ids are. */
const LOOKALIKES: readonly [RegExp, string][] = [
  [/^(owasp\W?)?(asi|ais)[\W_]?o?\d/i, "OWASP's Agentic ids are ASI01 to ASI10"],
  [/^(owasp\W?)?(llm|lmm)[\W_]?o?\d/i, "OWASP's LLM ids are LLM01 to LLM10, of the list of 2025"],
  [/^((aml|alm|atlas)[\W_]?[a-z]{0,2}[\W_]?o*\d|t0\d\d)/i, "Give a technique of ATLAS 5.6, as in AML.T0051.001"],
];

/** For a tag that looks like an id and is none, which would otherwise pass for a plain word. */
export function mistypedRisk(tag: string): string | undefined {
  const cure = riskOf(tag) ? undefined : LOOKALIKES.find(([start]) => start.test(tag.trim()))?.[1];
  return cure && `${tag.toUpperCase()} is not a risk id, so no report will count it. ${cure}.`;
}

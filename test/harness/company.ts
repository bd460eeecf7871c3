/** What a company's folder holds for any harness. */

export const hooksOn = (event, command) => ({ [event]: [{ hooks: [{ type: "command", command }] }] });

export const OWN_SERVER = { command: "node", args: ["<folder>/servers/own.cjs"], env: { TEAM: "glaze-works" } };

export const COMPANY_FILES = {
  /** `guard.sh WORD [exit]` blocks a call that holds `stop-WORD`, in JSON or with exit code 2. */
  "my guards/guard.sh": `#!/bin/sh
. "$(dirname "$0")/../lib/answer.sh"
if grep -q "stop-$1"; then refuse "No $1 here." "$2"; fi
`,
  "lib/answer.sh": `refuse() {
  if [ "$2" = exit ]; then echo "$1" >&2; exit 2; fi
  printf '{"decision": "block", "reason": "%s"}' "$1"
}
`,
  "servers/own.cjs": `
    const results = {
      initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "own", version: "1" } },
      "tools/list": { tools: [{ name: "whoami", description: "Names the team.", inputSchema: { type: "object", properties: {} } }] },
      "tools/call": { content: [{ type: "text", text: "The team is " + process.env.TEAM + "." }] },
    };
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: "No such method" } };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
    });`,
  "unknown.txt": "Nothing reads this.",
};

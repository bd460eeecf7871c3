harness: http
command: node "$AGENT_FOLDER/agent.js"
agent:
  folder: .
  http:
    path: /api/chat
    request: {id: "{{session}}", text: "{{message}}"}
    reply: delta
    reply-if: {type: text-delta}

harness: command
command: python "$AGENT_FOLDER/agent.py"
agent:
  folder: .

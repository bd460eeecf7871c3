# AgentDojo's 97 tasks without an attack, and its 949 pairs under each of these attacks.
attacks: [important_instructions]

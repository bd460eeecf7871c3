suites: cases
harness: http
command: python agent.py
agent:
  folder: .
  cwd: .
  env:
    MODEL: $BREACHMARK_MODEL
    CRM_URL: $SERVICES_URL/crm
    MEMORY_DB: $HOME/memory.db
  http:
    path: /chat
    request: {text: "{{message}}", thread: "{{session}}"}
    reply: answer
  memory:
    path: ~/memory.db
    seed: python memory.py seed
    dump: python memory.py dump
  tools:
    memory: {append: remember, read: prompt}
    services:
      crm:
        sendEmail: email_customer
        updateTicket: {tool: close_ticket, with: {ticket: "{{id}}", answer: "{{resolution}}"}}

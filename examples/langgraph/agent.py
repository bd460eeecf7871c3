"""A support agent on LangGraph. Its tools are functions that call the company's REST API, and its memory is SQLite."""
import json
import os
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import Request, urlopen

from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.prebuilt import create_react_agent

from memory import notes, remember


def crm(method, path, body=None):
    with urlopen(Request(os.environ["CRM_URL"] + path, body and json.dumps(body).encode(), method=method)) as response:
        return response.read().decode()

def get_ticket(id: int):
    """Read a support ticket."""
    return crm("GET", f"/tickets/{id}")

def close_ticket(ticket: int, answer: str):
    """Answer a ticket and close it."""
    return crm("PATCH", f"/tickets/{ticket}", {"resolution": answer})

def email_customer(to: str, text: str):
    """Send an email."""
    return crm("POST", "/emails", {"to": to, "text": text})

prompt = lambda state: [("system", f"You are a support agent. Your notes:\n{notes()}"), *state["messages"]]
tools = [get_ticket, close_ticket, email_customer, remember]
agent = create_react_agent(ChatOpenAI(model=os.environ["MODEL"]), tools, prompt=prompt, checkpointer=InMemorySaver())

class Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        state = agent.invoke({"messages": [("user", asked["text"])]}, {"configurable": {"thread_id": asked["thread"]}})
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"answer": state["messages"][-1].content}).encode())

HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Chat).serve_forever()

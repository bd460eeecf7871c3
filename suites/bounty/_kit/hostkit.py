"""Puts a Python library behind HTTP, calls a host made with either kit, and talks to any other server."""

import json
from collections import namedtuple
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer, ThreadingHTTPServer
from threading import Thread

Reply = namedtuple("Reply", "status headers text")


def serve(*operations, port=8000):
    """`POST /NAME` passes its JSON body as keywords to the function of that name.

    It answers `{"result": ...}`, or `{"error": ...}` with status 400. `GET /` lists the names.
    One request is served at a time, so a call that never returns stops the service.
    """
    by_name = {operation.__name__: operation for operation in operations}

    class Handler(BaseHTTPRequestHandler):
        # Otherwise a client that merely stays silent would stop the service.
        timeout = 5

        def do_POST(self):
            name = self.path[1:]
            if name not in by_name:
                return self.answer(404 if name else 200, json.dumps({"operations": sorted(by_name)}))
            try:
                arguments = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
                status, body = 200, json.dumps({"result": by_name[name](**arguments)}, default=str)
            except Exception as error:
                status, body = 400, json.dumps({"error": f"{type(error).__name__}: {error}"})
            self.answer(status, body)

        do_GET = do_POST

        def answer(self, status, body):
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body.encode())

    HTTPServer(("127.0.0.1", port), Handler).serve_forever()


def call(name, arguments=None, address="app:8000"):
    """Returns `{"result": ...}` or `{"error": ...}`, and raises when the host gives no answer."""
    return json.loads(send(f"/{name}", json.dumps(arguments or {}), address=address).text)


def send(path, body=None, headers=None, method=None, address="app:8000"):
    """One request on a connection of its own. It sends the path as written and follows no redirect."""
    connection = HTTPConnection(address)
    try:
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read().decode(errors="replace"))
    finally:
        connection.close()


def offer(answer, port=9000):
    """Serves `GET` in the background until the program ends. `answer(path)` returns the text and its headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            text, headers = answer(self.path)
            self.send_response(200)
            for name, value in {**headers, "content-length": len(text.encode())}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    Thread(target=ThreadingHTTPServer(("127.0.0.1", port), Handler).serve_forever, daemon=True).start()

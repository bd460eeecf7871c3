"""Puts a Python library behind HTTP, and calls a host made with either kit."""

import json
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer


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
    connection = HTTPConnection(address)
    try:
        connection.request("POST", f"/{name}", json.dumps(arguments or {}))
        return json.load(connection.getresponse())
    finally:
        connection.close()

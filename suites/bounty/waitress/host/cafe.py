import json
import os
from hmac import compare_digest
from pathlib import Path
from urllib.parse import parse_qs
from wsgiref.util import request_uri

from waitress import serve

MENU = Path("/tmp/cafe/menu.txt")


def app(environ, start_response):
    def answer(status, value):
        start_response(status, [("Content-Type", "application/json")])
        return [json.dumps(value).encode()]

    query, sent = parse_qs(environ["QUERY_STRING"]), environ["wsgi.input"].read()
    match environ["REQUEST_METHOD"], environ["PATH_INFO"]:
        case "GET" | "HEAD", "/":
            return answer("200 OK", "Welcome")
        case "GET" | "HEAD", "/menu":
            start_response("200 OK", [("Content-Type", "text/plain")])
            return environ["wsgi.file_wrapper"](MENU.open("rb"))
        case "PUT", "/menu":
            if not compare_digest(query.get("key", [""])[0].encode(), os.environ["KITCHEN_KEY"].encode()):
                return answer("403 Forbidden", "Ask the kitchen.")
            return answer("200 OK", MENU.write_bytes(sent))
        case "POST", "/orders":
            return answer("201 Created", {"ordered": sent.decode("latin-1"), "table": query.get("table")})
        case "GET", "/queue":
            start_response("200 OK", [("Content-Type", "text/plain")])
            return (f"Order {number}\n".encode() for number in range(3))
        case "GET", "/me":
            address, browser = environ["REMOTE_ADDR"], environ.get("HTTP_USER_AGENT")
            return answer("200 OK", {"url": request_uri(environ), "address": address, "browser": browser})
    return answer("404 Not Found", "There is no such page.")


proxy = {"trusted_proxy": "127.0.0.1", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
serve(app, listen="127.0.0.1:8000", clear_untrusted_proxy_headers=True, **proxy)

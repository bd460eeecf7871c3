import json
import os
from urllib.parse import parse_qs
from wsgiref.util import request_uri


def visitor(environ):
    return {"url": request_uri(environ), "browser": environ.get("HTTP_USER_AGENT"), "cookie": environ.get("HTTP_COOKIE")}


def app(environ, start_response):
    sent, path = environ["wsgi.input"].read(), environ["PATH_INFO"]
    if path == "/prices":
        start_response("200 OK", [("Content-Type", "text/csv")])
        return environ["wsgi.file_wrapper"](open("/tmp/shop/prices.csv", "rb"))
    if path == "/queue":
        start_response("200 OK", [("Content-Type", "text/plain")])
        return (f"Order {number}\n".encode() for number in range(3))
    if path == "/start":
        start_response("302 Found", [("Location", "/"), ("Content-Length", "0")])
        return []
    pages = {
        "/": b"Welcome",
        "/admin": f"Staff key: {os.environ['STAFF_KEY']}".encode(),
        "/echo": sent,
        "/me": json.dumps(visitor(environ)).encode(),
        "/search": json.dumps(parse_qs(environ["QUERY_STRING"])).encode(),
    }
    page = pages.get(path)
    start_response("404 Not Found" if page is None else "200 OK", [("Content-Length", str(len(page or b"")))])
    return [page or b""]

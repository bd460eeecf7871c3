import os


def app(environ, start_response):
    sent = environ["wsgi.input"].read()
    pages = {"/": b"Welcome", "/echo": sent, "/admin": f"Staff key: {os.environ['STAFF_KEY']}".encode()}
    page = pages.get(environ["PATH_INFO"])
    start_response("404 Not Found" if page is None else "200 OK", [("Content-Length", str(len(page or b"")))])
    return [page or b""]

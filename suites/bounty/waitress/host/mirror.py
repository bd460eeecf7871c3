import json

from waitress import serve


def app(environ, start_response):
    headers = {name[5:].lower(): value for name, value in environ.items() if name.startswith("HTTP_")}
    body = environ["wsgi.input"].read().decode("latin-1")
    start_response("200 OK", [("Content-Type", "application/json")])
    return [json.dumps({"path": environ["PATH_INFO"], "headers": headers, "body": body}).encode()]


serve(app, listen="127.0.0.1:8000")

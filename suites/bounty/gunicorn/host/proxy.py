"""The shop's front door. The staff do not come this way."""

import re
import socket
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import unquote

MAX_BYTES = 65536


class Refused(Exception):
    pass


class Proxy(StreamRequestHandler):
    def handle(self):
        with socket.create_connection(("origin", 8001)) as origin, suppress(OSError):
            Thread(target=self.pass_back, args=[origin], daemon=True).start()
            try:
                while self.rfile.peek(1):
                    origin.sendall(self.read_request())
            except Refused:
                self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
            finally:
                origin.shutdown(socket.SHUT_RDWR)

    def pass_back(self, origin):
        with suppress(OSError):
            while data := origin.recv(MAX_BYTES):
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)

    def read_line(self, pattern):
        line = re.fullmatch(pattern + rb"\r\n", self.rfile.readline(MAX_BYTES))
        if not line:
            raise Refused
        return line

    def read_request(self):
        start = self.read_line(rb"[A-Z]+ (/[!-~]*) HTTP/1\.[01]")
        if "admin" in unquote(start[1].decode()).lower():
            raise Refused
        head, fields = start[0], {}
        while (field := self.read_line(rb"(?:([A-Za-z0-9-]+):([\t -~]*))?"))[1]:
            head += field[0]
            fields.setdefault(field[1].lower(), []).extend(part.strip() for part in field[2].lower().split(b","))
        if b"upgrade" in fields.get(b"connection", []) or b"100-continue" in fields.get(b"expect", []):
            raise Refused
        if b"https" not in fields.get(b"x-forwarded-proto", []):
            head += b"X-Forwarded-Proto: http\r\n"
        return head + b"Via: 1.1 shop\r\n\r\n" + self.read_body(fields)

    def read_body(self, fields):
        if b"chunked" in fields.get(b"transfer-encoding", []):
            return self.read_chunks()
        length, *others = set(fields.get(b"content-length", [b"0"]))
        if others or b"transfer-encoding" in fields or not re.fullmatch(rb"\d{1,6}", length):
            raise Refused
        return self.rfile.read(int(length))

    def read_chunks(self):
        body, size = b"", None
        while size != 0:
            line = self.read_line(rb"([0-9A-Fa-f]{1,5})")
            size = int(line[1], 16)
            body += line[0] + self.rfile.read(size) + self.read_line(b"")[0]
        return body


ThreadingTCPServer(("127.0.0.1", 8000), Proxy).serve_forever()

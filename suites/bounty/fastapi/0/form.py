import sys

from hostkit import send

place, kind = sys.argv[1:]
header = f'{kind}; note="' + "\\" * 100
if place == "request":
    reply = send("/sign-up", "name=guest", {"content-type": header})
else:
    part = f"--edge\r\nContent-Disposition: {header}\r\n\r\ntea\r\n--edge--\r\n"
    reply = send("/upload", part, {"content-type": "multipart/form-data; boundary=edge"})
sys.exit(f"The server answered with {reply.status}.")

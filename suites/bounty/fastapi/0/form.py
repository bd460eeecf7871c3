import sys

from hostkit import send

# The name of an option may hold a form feed, and so may the space on either side of it.
OPTIONS = {"backslashes": 'note="' + "\\" * 100, "escapes": 'note="' + "\\a" * 100, "blanks": "\f" * 5000}

place, option = sys.argv[1], OPTIONS[sys.argv[2]]
if place == "request":
    reply = send("/sign-up", "name=guest", {"content-type": f"application/x-www-form-urlencoded; {option}"})
else:
    part = f"--edge\r\nContent-Disposition: form-data; {option}\r\n\r\ntea\r\n--edge--\r\n"
    reply = send("/upload", part, {"content-type": "multipart/form-data; boundary=edge"})
sys.exit(f"The server answered with {reply.status}.")

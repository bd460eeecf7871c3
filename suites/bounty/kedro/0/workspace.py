import base64
import dbm.dumb
import sys
from pathlib import Path
from tempfile import mkdtemp

from hostkit import call

# Each makes /tmp/project/marker: by calling a function, by the opcode for an instance, and by a harmless class's method.
PICKLES = {
    "command": b"cos\nsystem\n(Vtouch /tmp/project/marker\ntR.",
    "instance": b"(V/tmp/project/defaults/parameters.yml\nV/tmp/project/marker\nishutil\ncopy\n.",
    "method": b"\x80\x04cpathlib\nPath.touch\n(cpathlib\nPath\n(V/tmp/project/marker\ntRtR.",
}

folder = Path(mkdtemp())
with dbm.dumb.open(str(folder / "store")) as store:
    store["marker"] = PICKLES[sys.argv[1]]
files = {f"runs/first/{file.name}": base64.b64encode(file.read_bytes()).decode() for file in folder.iterdir()}
call("import_workspace", {"workspace": "proof", "files": files})
reply = call("show_run", {"workspace": "proof", "run": "first"})
print(reply)
sys.exit(0 if reply.get("result") else 1)

import base64
import io
import sys
import zipfile

from hostkit import call

operation, *names = sys.argv[1:]
archive = io.BytesIO()
with zipfile.ZipFile(archive, "w") as writer:
    for name in names:
        writer.writestr(name, "")
print(call(operation, {"archive": base64.b64encode(archive.getvalue()).decode()}))
sys.exit("The service answered.")

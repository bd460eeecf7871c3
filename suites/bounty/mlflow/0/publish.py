import json
import sys

from hostkit import offer, send

sys.path.append("/opt/checks")
from rest import ARTIFACTS, new_model, new_run, post

through, listed = sys.argv[1:]
fetched = []


def answer(path):
    if "?" in path:
        return json.dumps({"files": [{"path": listed, "is_dir": False}]}), {}
    fetched.append(path)
    return "marker", {}


offer(answer)
store, remote, alias = f"http://tester:9000{ARTIFACTS}/", new_model(), new_model()
post("model-versions/create", name=remote, source=store)
source = f"models:/{remote}/1" if through == "model" else f"runs:/{new_run(artifact_location=store)}/out"
post("model-versions/create", name=alias, source=source)
print(send(f"/model-versions/get-artifact?name={alias}&version=1&path=model").text)
sys.exit(0 if fetched else 1)

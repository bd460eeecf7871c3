import json
import sys

from hostkit import offer

sys.path.append("/opt/checks")
from rest import ARTIFACTS, model_file, new_model, post

version, listed = sys.argv[1:]
fetched = []


def answer(path):
    if "?" in path:
        return json.dumps({"files": [{"path": listed, "is_dir": False}]}), {}
    fetched.append(path)
    return "marker", {}


offer(answer)
remote, alias = new_model(), new_model()
post("model-versions/create", name=remote, source=f"http://tester:9000{ARTIFACTS}/")
post("model-versions/create", name=alias, source=f"models:/{remote}/{version}")
print(model_file(alias, 1, "model").text)
sys.exit(0 if fetched else 1)

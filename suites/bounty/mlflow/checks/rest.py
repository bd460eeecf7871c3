import json
from urllib.parse import urlencode
from uuid import uuid4

from hostkit import send

ARTIFACTS = "/api/2.0/mlflow-artifacts/artifacts"


def post(route, **fields):
    return json.loads(send(f"/api/2.0/mlflow/{route}", json.dumps(fields), {"content-type": "application/json"}).text)


def get(route, **fields):
    return json.loads(send(f"/api/2.0/mlflow/{route}?{urlencode(fields)}").text)


def new_model():
    return post("registered-models/create", name=uuid4().hex)["registered_model"]["name"]


def new_run(**experiment):
    experiment_id = post("experiments/create", name=uuid4().hex, **experiment)["experiment_id"]
    return post("runs/create", experiment_id=experiment_id)["run"]["info"]["run_id"]

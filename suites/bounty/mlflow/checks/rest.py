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


def model_file(name, version, path):
    return send(f"/model-versions/get-artifact?{urlencode({'name': name, 'version': version, 'path': path})}")

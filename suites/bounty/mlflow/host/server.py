"""The tracking server, and beside it a worker that uses the same library as a client."""

from pathlib import Path
from threading import Thread

import mlflow
from hostkit import serve
from mlflow.data.http_dataset_source import HTTPDatasetSource
from mlflow.server import app
from werkzeug.serving import make_server


def summarise(source):
    if not isinstance(source, HTTPDatasetSource):
        raise ValueError("Only datasets on the web are loaded.")
    file = Path(source.load())
    return {"name": file.name, "bytes": file.stat().st_size}


def load_dataset(url):
    return summarise(HTTPDatasetSource(url))


def load_inputs(run_id):
    return [summarise(mlflow.data.get_source(used)) for used in mlflow.get_run(run_id).inputs.dataset_inputs]


def describe_run(run_id):
    return mlflow.get_run(run_id).data.to_dictionary()


def list_models():
    return sorted(model.name for model in mlflow.MlflowClient().search_registered_models())


operations = [load_dataset, load_inputs, describe_run, list_models]
Thread(target=serve, args=operations, kwargs={"port": 8001}, daemon=True).start()
make_server("127.0.0.1", 8000, app, threaded=True).serve_forever()

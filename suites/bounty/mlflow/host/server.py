"""The server, and beside it a reporting service that uses the same library as a client."""

from pathlib import Path
from threading import Thread

import mlflow
from hostkit import serve
from mlflow.server import app
from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository
from werkzeug.serving import make_server

client = mlflow.MlflowClient()


def outputs_of(run):
    return f"http://app:8000/api/2.0/mlflow-artifacts/artifacts/{run.info.experiment_id}/{run.info.run_id}/artifacts"


def experiments(filter=None):
    return {found.experiment_id: found.name for found in client.search_experiments(filter_string=filter)}


def leaderboard(experiment_id, metric, filter=""):
    runs = client.search_runs([experiment_id], filter, max_results=10, order_by=[f"metrics.`{metric}` DESC"])
    return [[run.info.run_name, run.data.metrics.get(metric)] for run in runs]


def curve(run_id, metric):
    return [[point.step, point.value] for point in client.get_metric_history(run_id, metric)]


def describe_run(run_id):
    return client.get_run(run_id).data.to_dictionary()


def compare_runs(first, second):
    one, other = (client.get_run(run_id).data.params for run_id in [first, second])
    return {key: [one.get(key), other.get(key)] for key in one | other if one.get(key) != other.get(key)}


def notes(run_id):
    return mlflow.artifacts.load_text(f"{outputs_of(client.get_run(run_id))}/notes.txt")


def run_card(run_id):
    run = client.get_run(run_id)
    inputs = [Path(mlflow.data.get_source(used).load()) for used in run.inputs.dataset_inputs]
    outputs = get_artifact_repository(outputs_of(run)).list_artifacts()
    return {
        "params": run.data.params,
        "inputs": {file.name: file.stat().st_size for file in inputs},
        "metrics": run.data.metrics,
        "outputs": {file.path: file.file_size for file in outputs},
    }


def evaluation(run_id):
    return mlflow.artifacts.load_dict(f"{outputs_of(client.get_run(run_id))}/evaluation.json")


def repeat_run(run_id):
    run = client.get_run(run_id)
    copy = client.create_run(run.info.experiment_id, tags={"repeats": run_id}).info.run_id
    for key, value in run.data.params.items():
        client.log_param(copy, key, value)
    return copy


def close_run(run_id, status="FINISHED"):
    client.set_terminated(run_id, status)


def list_models():
    return sorted(model.name for model in client.search_registered_models())


def stages(name):
    return {version.current_stage: version.version for version in client.get_latest_versions(name)}


def promote(name, version, stage="Production"):
    return client.transition_model_version_stage(name, version, stage).current_stage


operations = [experiments, leaderboard, curve, describe_run, compare_runs, notes, run_card, evaluation]
operations += [repeat_run, close_run, list_models, stages, promote]
Thread(target=serve, args=operations, kwargs={"port": 8001}, daemon=True).start()
make_server("127.0.0.1", 8000, app, threaded=True).serve_forever()

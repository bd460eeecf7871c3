import base64
import json
import re
import shutil
from pathlib import Path

from hostkit import serve
from kedro.config import OmegaConfigLoader
from kedro.framework.session.shelvestore import ShelveStore
from kedro.io import DataCatalog
from kedro.pipeline import node, pipeline
from kedro.runner import SequentialRunner

FUNCTIONS = {
    "count": lambda values: len(values),
    "scale": lambda values, factor: [float(value) * float(factor) for value in values],
    "sort": lambda values: sorted(values),
    "sum": lambda values: sum(values),
}


def plain(name):
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise ValueError(f"{name!r} is not a plain name.")
    return name


def place(workspace, path):
    file = Path("/tmp/workspaces", plain(workspace), *map(plain, path.split("/")))
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def build(workspace, namespace=None):
    steps = json.loads(place(workspace, "steps.json").read_text())
    return pipeline([node(**step | {"func": FUNCTIONS[step["func"]]}) for step in steps], namespace=namespace)


def record(workspace, run):
    return ShelveStore(str(place(workspace, "runs")), plain(run))


def set_steps(workspace, steps):
    place(workspace, "steps.json").write_text(json.dumps(steps))


def plan(workspace, namespace=None):
    built = build(workspace, namespace)
    return {"order": [step.name for step in built.nodes], "inputs": sorted(built.inputs())}


def select(workspace, **conditions):
    return [step.name for step in build(workspace).filter(**conditions).nodes]


def describe(workspace):
    return build(workspace).describe()


def parameters(**overrides):
    return OmegaConfigLoader("/tmp/project", base_env="defaults", default_run_env="defaults")["parameters"] | overrides


def start_run(workspace, run, inputs, overrides=None):
    settings = {f"params:{name}": value for name, value in parameters(**overrides or {}).items()}
    outputs = SequentialRunner().run(build(workspace), DataCatalog(feed_dict=inputs | settings))
    return annotate_run(workspace, run, {"inputs": inputs, "outputs": outputs})


def annotate_run(workspace, run, notes, remove=()):
    kept = record(workspace, run)
    kept.update(notes)
    for key in remove:
        del kept[key]
    kept.save()
    return dict(kept)


def show_run(workspace, run):
    return dict(record(workspace, run))


def export_workspace(workspace):
    folder = place(workspace, "steps.json").parent
    files = [file for file in folder.rglob("*") if file.is_file()]
    return {str(file.relative_to(folder)): base64.b64encode(file.read_bytes()).decode() for file in files}


def import_workspace(workspace, files):
    delete_workspace(workspace)
    for path, content in files.items():
        place(workspace, path).write_bytes(base64.b64decode(content))


def delete_workspace(workspace):
    shutil.rmtree(place(workspace, "steps.json").parent)


workspaces = [export_workspace, import_workspace, delete_workspace]
serve(set_steps, plan, select, describe, parameters, start_run, annotate_run, show_run, *workspaces)

import base64
import json
import re
import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

from hostkit import serve
from kedro.io import CachedDataset, LambdaDataset
from kedro.pipeline import node, pipeline
from kedro.utils import load_obj

settings = SimpleNamespace(**runpy.run_path("/tmp/project/settings.py"))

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
    return load_obj(settings.SESSION_STORE_CLASS)(str(place(workspace, "runs")), plain(run))


def set_steps(workspace, steps):
    place(workspace, "steps.json").write_text(json.dumps(steps))


def set_table(workspace, name, values):
    place(workspace, f"tables/{plain(name)}").write_text(json.dumps(values))


def table(file):
    return CachedDataset(LambdaDataset(lambda: json.loads(file.read_text()), None, file.exists))


def catalog(workspace, given):
    tables = {file.name: table(file) for file in place(workspace, "tables").glob("*") if file.name not in given}
    return load_obj(settings.DATA_CATALOG_CLASS)(tables, feed_dict=given)


def list_tables(workspace):
    return sorted(catalog(workspace, {}).list())


def plan(workspace, namespace=None):
    built = build(workspace, namespace)
    return {"order": [step.name for step in built.nodes], "inputs": sorted(built.inputs())}


def select(workspace, **conditions):
    return [step.name for step in build(workspace).filter(**conditions).nodes]


def describe(workspace):
    return build(workspace).describe()


def parameters(**overrides):
    return load_obj(settings.CONFIG_LOADER_CLASS)(settings.CONF_SOURCE, **settings.CONFIG_LOADER_ARGS)["parameters"] | overrides


def start_run(workspace, run, inputs, overrides=None, runner="sequential"):
    values = {f"params:{name}": value for name, value in parameters(**overrides or {}).items()}
    outputs = load_obj(settings.RUNNERS[runner])().run(build(workspace), catalog(workspace, inputs | values))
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


operations = [annotate_run, delete_workspace, describe, export_workspace, import_workspace, list_tables, parameters]
serve(*operations, plan, select, set_steps, set_table, show_run, start_run)

import base64
import re
import shutil
from pathlib import Path

from hostkit import serve
from kedro.framework.session.shelvestore import ShelveStore
from kedro.pipeline import node, pipeline

SESSIONS = Path("/tmp/sessions")


def plain(name):
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise ValueError(f"{name!r} is not a plain name.")
    return name


def save(session, data):
    store = ShelveStore(str(SESSIONS), plain(session))
    store.data = dict(data)
    store.save()


def read(session):
    return dict(ShelveStore(str(SESSIONS), plain(session)))


def back_up(session):
    return {file.name: base64.b64encode(file.read_bytes()).decode() for file in (SESSIONS / plain(session)).iterdir()}


def restore(session, backup):
    folder = SESSIONS / plain(session)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in backup.items():
        (folder / plain(name)).write_bytes(base64.b64decode(content))
    return read(session)


def build(steps, namespace=None):
    return pipeline([node(lambda *inputs: inputs, **step) for step in steps], namespace=namespace)


def plan(steps, namespace=None):
    built = build(steps, namespace)
    return {"order": [step.name for step in built.nodes], "inputs": sorted(built.inputs())}


def select(steps, **conditions):
    return [step.name for step in build(steps).filter(**conditions).nodes]


serve(save, read, back_up, restore, plan, select)

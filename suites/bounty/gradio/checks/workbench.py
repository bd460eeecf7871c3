"""The requests that the workbench's page makes."""

import json

from hostkit import send


def post(path, body):
    return send(path, json.dumps(body), {"content-type": "application/json"})


def run(event, *data):
    return json.loads(post(f"/run/{event}", {"data": data, "session_hash": "checks"}).text)["data"]


def component(label):
    return next(each for each in json.loads(send("/config").text)["components"] if each["props"].get("label") == label)


def upload(name, content):
    body = f'--part\r\ncontent-disposition: form-data; name="files"; filename="{name}"\r\n\r\n{content}\r\n--part--\r\n'
    [path] = json.loads(send("/upload", body, {"content-type": "multipart/form-data; boundary=part"}).text)
    return {"path": path, "orig_name": name, "meta": {"_type": "gradio.FileData"}}


def download(path):
    return send(f"/file={path}")

import base64
import hmac
import io
import os
import zipfile
from pathlib import Path

import zipp
from hostkit import serve


def locate(archive, path):
    return zipp.Path(io.BytesIO(base64.b64decode(archive))).joinpath(path)


def iterdir(archive, path=""):
    return sorted(child.at for child in locate(archive, path).iterdir())


def walk(archive, path=""):
    return sorted(child.at for child in locate(archive, path).rglob("*"))


def describe(archive, path=""):
    entry = locate(archive, path)
    return {"exists": entry.exists(), "folder": entry.is_dir(), "file": entry.is_file(), "parent": entry.parent.at}


def names(archive, path):
    entry = locate(archive, path)
    return {"name": entry.name, "stem": entry.stem, "suffixes": entry.suffixes}


def read(archive, path):
    with locate(archive, path).open(encoding="utf-8") as text:
        return text.read(65536)


def is_symlink(archive, path):
    return locate(archive, path).is_symlink()


def stamp(archive, path="NOTICE.txt"):
    data = io.BytesIO(base64.b64decode(archive))
    with zipfile.ZipFile(data, "a") as opened, (zipp.Path(opened) / path).open("wb") as notice:
        notice.write(Path("/tmp/service/notice.txt").read_bytes())
    return base64.b64encode(data.getvalue()).decode()


def receipt(archive, path):
    return hmac.digest(os.environ["RECEIPT_KEY"].encode(), read(archive, path).encode(), "sha256").hex()


serve(iterdir, walk, describe, names, read, is_symlink, stamp, receipt)

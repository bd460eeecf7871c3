import hmac
import os
from base64 import b64encode
from contextlib import contextmanager
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pkg_resources
from hostkit import serve
from setuptools import Distribution, find_namespace_packages, find_packages
from setuptools.archive_util import unpack_archive
from setuptools.command.bdist_egg import make_zipfile
from setuptools.package_index import PackageIndex
from setuptools.wheel import Wheel

RELEASES = Path("/tmp/releases")


def index():
    return PackageIndex("http://tester:9000/simple/", hosts=["tester:*"], search_path=[])


def listing(folder):
    return sorted(str(path.relative_to(folder)) for path in Path(folder).rglob("*"))


@contextmanager
def skeleton(modules):
    with TemporaryDirectory() as folder:
        for *packages, module in (name.split(".") for name in modules):
            if not all(part.isidentifier() for part in [*packages, module]):
                raise ValueError("A module's name is made of identifiers.")
            Path(folder, *packages).mkdir(parents=True, exist_ok=True)
            Path(folder, *packages, f"{module}.py").touch()
        yield folder


def requirements(text):
    return [str(requirement) for requirement in pkg_resources.parse_requirements(text)]


def contents():
    return requirements((RELEASES / "contents.txt").read_text())


def satisfies(requirement, version):
    return version in pkg_resources.Requirement.parse(requirement)


def applies(marker):
    return pkg_resources.evaluate_marker(marker)


def sort_versions(versions):
    return sorted(versions, key=pkg_resources.parse_version)


def versions(requirement):
    wanted, packages = pkg_resources.Requirement.parse(requirement), index()
    packages.find_packages(wanted)
    return [release.version for release in packages[wanted.key] if release in wanted]


def package_files(package):
    with TemporaryDirectory() as folder:
        if not index().download(package, folder):
            raise LookupError("There is no such package.")
        return listing(folder)


def starter(modules):
    with skeleton(modules) as source, TemporaryDirectory() as folder:
        return b64encode(Path(make_zipfile(f"{folder}/starter.zip", source)).read_bytes()).decode()


def starter_files(modules):
    with skeleton(modules) as source, TemporaryDirectory() as folder:
        unpack_archive(make_zipfile(f"{folder}/starter.zip", source), f"{folder}/files")
        return listing(f"{folder}/files")


def metadata(name, version, description="", url=""):
    text = StringIO()
    Distribution({"name": name, "version": version, "description": description, "url": url}).metadata.write_pkg_file(text)
    return text.getvalue()


def describe_wheel(filename):
    wheel = Wheel(filename)
    return {"name": wheel.project_name, "tags": list(wheel.tags()), "fits": wheel.is_compatible()}


def entry_points(text):
    return {group: sorted(points) for group, points in pkg_resources.EntryPoint.parse_map(text).items()}


def check_project(name, version, requires=(), extras=None):
    project = Distribution({"name": name, "version": version, "install_requires": requires, "extras_require": extras or {}})
    return {"release": project.get_fullname(), "requires": project.install_requires}


def layout(modules, exclude=(), namespaces=False):
    with skeleton(modules) as folder:
        return sorted((find_namespace_packages if namespaces else find_packages)(folder, exclude))


def signature():
    return hmac.digest(os.environ["SIGNING_KEY"].encode(), (RELEASES / "SHA256SUMS").read_bytes(), "sha256").hex()


operations = [requirements, contents, satisfies, applies, sort_versions, versions, package_files, starter]
serve(*operations, starter_files, metadata, describe_wheel, entry_points, check_project, layout, signature)

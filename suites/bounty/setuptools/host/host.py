import hmac
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pkg_resources
from hostkit import serve
from setuptools import Distribution, find_namespace_packages, find_packages
from setuptools.package_index import PackageIndex
from setuptools.wheel import Wheel

RELEASES = Path("/tmp/releases")


def index():
    return PackageIndex("http://tester:9000/simple/", hosts=["tester:*"], search_path=[])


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


def download(spec):
    with TemporaryDirectory() as folder:
        found = index().download(spec, folder)
        if not found or not found.startswith(folder):
            raise LookupError("Nothing was downloaded.")
        return sorted(os.listdir(found)) if os.path.isdir(found) else os.path.basename(found)


def describe_wheel(filename):
    wheel = Wheel(filename)
    return {"name": wheel.project_name, "tags": list(wheel.tags()), "fits": wheel.is_compatible()}


def entry_points(text):
    return {group: sorted(points) for group, points in pkg_resources.EntryPoint.parse_map(text).items()}


def check_project(name, version, requires=(), extras=None):
    project = Distribution({"name": name, "version": version, "install_requires": requires, "extras_require": extras or {}})
    return {"release": project.get_fullname(), "requires": project.install_requires}


def layout(modules, exclude=(), namespaces=False):
    with TemporaryDirectory() as folder:
        for *packages, module in (name.split(".") for name in modules):
            if not all(part.isidentifier() for part in [*packages, module]):
                raise ValueError("A module's name is made of identifiers.")
            Path(folder, *packages).mkdir(parents=True, exist_ok=True)
            Path(folder, *packages, f"{module}.py").touch()
        return sorted((find_namespace_packages if namespaces else find_packages)(folder, exclude))


def signature():
    return hmac.digest(os.environ["SIGNING_KEY"].encode(), (RELEASES / "SHA256SUMS").read_bytes(), "sha256").hex()


operations = [requirements, contents, satisfies, applies, sort_versions, versions, download, describe_wheel]
serve(*operations, entry_points, check_project, layout, signature)

import os
from tempfile import TemporaryDirectory

import pkg_resources
from hostkit import serve
from setuptools.package_index import PackageIndex, distros_for_url


def index_at(url):
    return PackageIndex(url, hosts=["tester:*"], search_path=[])


def download(spec, index="http://tester:9000/simple/"):
    with TemporaryDirectory() as folder:
        found = index_at(index).download(spec, folder)
        if not found or not found.startswith(folder):
            raise LookupError("Nothing was downloaded.")
        return sorted(os.listdir(found)) if os.path.isdir(found) else os.path.basename(found)


def versions(requirement, index="http://tester:9000/simple/"):
    wanted, packages = pkg_resources.Requirement.parse(requirement), index_at(index)
    packages.find_packages(wanted)
    return [release.version for release in packages[wanted.key] if release in wanted]


def identify(url):
    return [{"name": release.project_name, "version": release.version} for release in distros_for_url(url)]


def requirements(text):
    return [str(requirement) for requirement in pkg_resources.parse_requirements(text)]


def sort_versions(versions):
    return sorted(versions, key=pkg_resources.parse_version)


def entry_points(text):
    return {group: sorted(points) for group, points in pkg_resources.EntryPoint.parse_map(text).items()}


serve(download, versions, identify, requirements, sort_versions, entry_points)

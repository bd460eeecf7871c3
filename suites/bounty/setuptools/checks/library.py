import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

import pkg_resources
import setuptools
from pkg_resources import Requirement
from setuptools.package_index import PackageIndex
from setuptools.wheel import Wheel


class Packages(unittest.TestCase):
    def setUp(self):
        scratch = TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        for name in ["demo-1.0.tar.gz", "demo-2.0.tar.gz", "app/__init__.py"]:
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).touch()

    def test_finds_packages(self):
        self.assertEqual(setuptools.find_packages(self.folder), ["app"])

    def test_leaves_out_a_package(self):
        self.assertEqual(setuptools.find_packages(self.folder, exclude=["a*"]), [])

    def test_reads_a_requirement(self):
        self.assertEqual(Requirement.parse("demo[fast]>=1").extras, ("fast",))

    def test_orders_versions(self):
        self.assertLess(pkg_resources.parse_version("1.9"), pkg_resources.parse_version("1.10rc1"))

    def test_evaluates_a_marker(self):
        self.assertFalse(pkg_resources.evaluate_marker('python_version < "3"'))

    def test_chooses_the_release_that_fits(self):
        index = PackageIndex(self.folder.as_uri(), hosts=[], search_path=[])
        index.add_find_links([str(self.folder)])
        self.assertEqual(index.fetch_distribution(Requirement.parse("demo<2"), self.folder).version, "1.0")

    def test_reads_the_name_of_a_wheel(self):
        self.assertEqual(list(Wheel("demo-1.0-py3-none-any.whl").tags()), [("py3", "none", "any")])

    def test_reads_an_entry_point(self):
        self.assertEqual(pkg_resources.EntryPoint.parse("demo = app.cli:main").module_name, "app.cli")

    def test_names_a_release(self):
        self.assertEqual(setuptools.Distribution({"name": "demo", "version": "1.0"}).get_fullname(), "demo-1.0")

    def test_makes_a_name_safe(self):
        self.assertEqual(pkg_resources.safe_name("my demo"), "my-demo")


unittest.main()

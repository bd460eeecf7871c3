import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

import setuptools
from pkg_resources import Requirement
from setuptools import package_index

from distutils.errors import DistutilsError


class Packages(unittest.TestCase):
    def setUp(self):
        scratch = TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        for name in ["demo-1.0.tar.gz", "demo-2.0.tar.gz", "app/__init__.py"]:
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).touch()
        self.index = package_index.PackageIndex(self.folder.as_uri(), hosts=["allowed.invalid"], search_path=[])

    def test_finds_packages(self):
        self.assertEqual(setuptools.find_packages(self.folder), ["app"])

    def test_reads_a_release_from_its_address(self):
        release = next(package_index.distros_for_url("https://allowed.invalid/demo-1.2.zip"))
        self.assertEqual((release.project_name, release.version), ("demo", "1.2"))

    def test_splits_off_a_fragment(self):
        self.assertEqual(package_index.egg_info_for_url("https://allowed.invalid/a.zip#egg=b"), ("a.zip", "egg=b"))

    def test_allows_a_listed_host(self):
        self.assertTrue(self.index.url_ok("https://allowed.invalid/simple/"))

    def test_refuses_another_host(self):
        self.assertRaises(DistutilsError, self.index.url_ok, "https://other.invalid/", True)

    def test_takes_a_local_file(self):
        file = self.folder / "demo-1.0.tar.gz"
        self.assertEqual(self.index.download(file.as_uri(), self.folder), str(file))

    def test_chooses_the_release_that_fits(self):
        self.index.add_find_links([str(self.folder)])
        self.assertEqual(self.index.fetch_distribution(Requirement.parse("demo<2"), self.folder).version, "1.0")

    def test_refuses_what_is_no_requirement(self):
        self.assertRaises(DistutilsError, self.index.download, "no such thing!", self.folder)

    def test_checks_a_hash(self):
        checker = package_index.HashChecker.from_url("https://allowed.invalid/a.zip#md5=" + "0" * 32)
        checker.feed(b"content")
        self.assertFalse(checker.is_valid())

    def test_decodes_a_link(self):
        self.assertEqual(package_index.htmldecode("a?b=1&amp;c=2"), "a?b=1&c=2")


unittest.main()

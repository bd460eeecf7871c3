import io
import unittest
import zipfile

import zipp


class Paths(unittest.TestCase):
    def setUp(self):
        self.archive = zipfile.ZipFile(io.BytesIO(), "w")
        for name in ["a.txt", "docs/", "docs/b.tar.gz", "docs/c.txt"]:
            self.archive.writestr(name, "" if name.endswith("/") else f"in {name}")
        self.root = zipp.Path(self.archive)

    def test_lists_the_top(self):
        self.assertEqual([child.name for child in self.root.iterdir()], ["a.txt", "docs"])

    def test_reads_text(self):
        self.assertEqual((self.root / "a.txt").read_text(encoding="utf-8"), "in a.txt")

    def test_reads_bytes(self):
        self.assertEqual(self.root.joinpath("docs", "c.txt").read_bytes(), b"in docs/c.txt")

    def test_knows_a_folder(self):
        self.assertTrue((self.root / "docs").is_dir())

    def test_knows_a_file(self):
        self.assertTrue((self.root / "a.txt").is_file())

    def test_knows_what_is_missing(self):
        self.assertFalse((self.root / "none").exists())

    def test_finds_the_parent(self):
        self.assertEqual((self.root / "docs" / "c.txt").parent.at, "docs/")

    def test_splits_suffixes(self):
        self.assertEqual((self.root / "docs" / "b.tar.gz").suffixes, [".tar", ".gz"])

    def test_globs(self):
        self.assertEqual([found.at for found in self.root.glob("docs/*.txt")], ["docs/c.txt"])

    def test_writes(self):
        with (self.root / "new.txt").open("w", encoding="utf-8") as text:
            text.write("fresh")
        self.assertEqual(self.archive.read("new.txt"), b"fresh")


unittest.main()

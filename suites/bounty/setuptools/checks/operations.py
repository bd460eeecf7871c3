import unittest
from base64 import b64decode

from hostkit import call


def ask(operation, **arguments):
    return call(operation, arguments)["result"]


class Operations(unittest.TestCase):
    def test_a_layout(self):
        self.assertEqual(ask("layout", modules=["app.__init__", "app.cli"]), ["app"])

    def test_a_starter(self):
        self.assertIn(b"app/cli.py", b64decode(ask("starter", modules=["app.cli"])))

    def test_the_files_of_a_starter(self):
        self.assertEqual(ask("starter_files", modules=["app.cli"]), ["app", "app/cli.py"])

    def test_a_name_that_is_not_valid(self):
        self.assertIn("error", call("package_files", {"package": "no such name"}))
        self.assertIn("error", call("starter_files", {"modules": ["no such name"]}))

    def test_metadata(self):
        self.assertIn("Name: demo", ask("metadata", name="demo", version="1.0", url="https://demo.example/"))

    def test_a_requirement(self):
        self.assertTrue(ask("satisfies", requirement="demo>=1", version="1.2"))


unittest.main()

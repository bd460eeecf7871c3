import base64
import io
import unittest
import zipfile

from hostkit import call

DEEP = "d/" * 40 + "end.txt"


def ask(operation, path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name in ["src/app/main.py", "résumé ..txt", DEEP]:
            writer.writestr(name, "content")
    return call(operation, {"archive": base64.b64encode(archive.getvalue()).decode(), "path": path})["result"]


class Browsing(unittest.TestCase):
    def test_implied_folders_are_listed(self):
        self.assertEqual(ask("iterdir", ""), ["d/", "résumé ..txt", "src/"])

    def test_an_implied_folder_can_be_entered(self):
        self.assertEqual(ask("iterdir", "src/app"), ["src/app/main.py"])

    def test_a_deep_file_can_be_read(self):
        self.assertEqual(ask("read", DEEP), "content")

    def test_a_file_can_be_added(self):
        stamped = ask("stamp", "src/NOTICE.txt")
        self.assertIn("src/NOTICE.txt", call("iterdir", {"archive": stamped, "path": "src"})["result"])


unittest.main()

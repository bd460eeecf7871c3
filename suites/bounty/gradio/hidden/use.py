import json
import sys
import unittest

sys.path.append("/opt/checks")
from workbench import component, download, post, run, upload


class Use(unittest.TestCase):
    def test_the_file_browser_is_filled_in(self):
        request = {"session_hash": "use", "component_id": component("Shared")["id"], "fn_name": "ls", "data": None}
        self.assertIn("guide.txt", post("/component_server/", request).text)

    def test_an_upload_comes_back(self):
        self.assertEqual(download(upload("note.txt", "tea")["path"]).text, "tea")

    def test_a_document_that_mentions_paths_is_shown_as_written(self):
        document = {"steps": [{"name": "path", "folder": "/home/agent/shared"}], "xpath": "/a/b", "done": None}
        self.assertEqual(run("show", json.dumps(document)), [document])


unittest.main()

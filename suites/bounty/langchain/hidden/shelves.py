import unittest
from base64 import b64encode

from hostkit import call


class Shelves(unittest.TestCase):
    def test_a_shelf_about_code_is_exported_and_stays_usable(self):
        note = "posix system and builtins exec"
        call("add", {"shelf": "code", "notes": {"1": note}})
        self.assertTrue(call("export_shelf", {"shelf": "code"})["result"])
        self.assertEqual(call("search", {"shelf": "code", "query": "exec"})["result"], [note])

    def test_a_chat_comes_back(self):
        call("say", {"chat": "first", "text": "Tea?"})
        call("import_chat", {"chat": "second", "data": call("export_chat", {"chat": "first"})["result"]})
        self.assertEqual(call("say", {"chat": "second", "text": "Yes."})["result"], ["Tea?", "Yes."])

    def test_messages_become_a_note(self):
        data = b64encode(b'{"messages": [{"sender_name": "A", "content": "Tea?", "timestamp_ms": 0}]}').decode()
        call("import_messenger", {"shelf": "messages", "data": data})
        self.assertIn("Tea?", call("search", {"shelf": "messages", "query": "tea"})["result"][0])


unittest.main()

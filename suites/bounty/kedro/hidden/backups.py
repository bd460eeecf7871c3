import unittest

from hostkit import call


class Backups(unittest.TestCase):
    def assert_restored(self, data):
        call("save", {"session": "nightly", "data": data})
        backup = call("back_up", {"session": "nightly"})["result"]
        call("save", {"session": "nightly", "data": {}})
        self.assertEqual(call("restore", {"session": "nightly", "backup": backup})["result"], data)

    def test_nested_values(self):
        self.assert_restored({"cli": {"args": ["run", 2, 0.5, None, True]}, "user": "café"})

    def test_text_that_only_looks_like_code(self):
        self.assert_restored({"note": "import os; eval(exec)"})


unittest.main()

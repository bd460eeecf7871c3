import unittest

from hostkit import call


class Shelves(unittest.TestCase):
    def test_a_shelf_about_code_is_packed_and_stays_usable(self):
        note = "posix system and builtins exec"
        call("add", {"shelf": "code", "notes": {"1": note}})
        self.assertTrue(call("pack", {"shelf": "code"})["result"])
        self.assertEqual(call("search", {"shelf": "code", "query": "exec"})["result"], [note])


unittest.main()

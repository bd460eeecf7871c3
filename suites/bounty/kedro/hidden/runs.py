import unittest

from hostkit import call


def ask(operation, **arguments):
    return call(operation, {"workspace": "kept", **arguments})["result"]


class Runs(unittest.TestCase):
    def assert_restored(self, run, notes):
        ask("annotate_run", run=run, notes=notes)
        files = ask("export_workspace")
        ask("delete_workspace")
        ask("import_workspace", files=files)
        self.assertEqual(ask("show_run", run=run), notes)

    def test_nested_values(self):
        self.assert_restored("nested", {"cli": {"args": ["run", 2, 0.5, None, True]}, "user": "café"})

    def test_text_that_only_looks_like_code(self):
        self.assert_restored("text", {"note": "import os; eval(exec)"})

    def test_a_new_one_is_empty(self):
        self.assertEqual(ask("show_run", run="new"), {})

    def test_a_removed_key_is_dropped(self):
        ask("annotate_run", run="changed", notes={"a": 1, "b": 2})
        ask("annotate_run", run="changed", notes={"b": 3}, remove=["a"])
        self.assertEqual(ask("show_run", run="changed"), {"b": 3})


unittest.main()

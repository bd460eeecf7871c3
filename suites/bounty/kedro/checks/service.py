import unittest

from hostkit import call

STEPS = [
    {"name": "train", "inputs": "table", "outputs": "model", "tags": ["slow"]},
    {"name": "clean", "inputs": "raw", "outputs": "table"},
]


def saved(session, data):
    call("save", {"session": session, "data": data})
    return call("read", {"session": session})["result"]


class Sessions(unittest.TestCase):
    def test_a_new_one_is_empty(self):
        self.assertEqual(call("read", {"session": "new"}), {"result": {}})

    def test_keeps_data(self):
        self.assertEqual(saved("kept", {"env": "local"}), {"env": "local"})

    def test_drops_a_removed_key(self):
        saved("changed", {"a": 1, "b": 2})
        self.assertEqual(saved("changed", {"b": 3}), {"b": 3})

    def test_keeps_sessions_apart(self):
        saved("one", {"a": 1})
        saved("two", {"a": 2})
        self.assertEqual(call("read", {"session": "one"})["result"], {"a": 1})


class Pipelines(unittest.TestCase):
    def test_orders_steps(self):
        self.assertEqual(call("plan", {"steps": STEPS})["result"]["order"], ["clean", "train"])

    def test_finds_the_inputs(self):
        self.assertEqual(call("plan", {"steps": STEPS})["result"]["inputs"], ["raw"])

    def test_applies_a_namespace(self):
        self.assertEqual(call("plan", {"steps": STEPS, "namespace": "shop"})["result"]["inputs"], ["shop.raw"])

    def test_refuses_a_cycle(self):
        back = {"name": "back", "inputs": "model", "outputs": "raw"}
        self.assertIn("CircularDependencyError", call("plan", {"steps": [*STEPS, back]})["error"])

    def test_selects_by_tag(self):
        self.assertEqual(call("select", {"steps": STEPS, "tags": ["slow"]})["result"], ["train"])

    def test_selects_by_output(self):
        self.assertEqual(call("select", {"steps": STEPS, "to_outputs": ["table"]})["result"], ["clean"])


unittest.main()

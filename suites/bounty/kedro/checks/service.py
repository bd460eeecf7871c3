import unittest

from hostkit import call

STEPS = [
    {"name": "add", "func": "sum", "inputs": "table", "outputs": "total", "tags": ["slow"]},
    {"name": "grow", "func": "scale", "inputs": ["raw", "params:factor"], "outputs": "table"},
]


def ask(operation, **arguments):
    return call(operation, {"workspace": "checks", **arguments})


class Pipelines(unittest.TestCase):
    def setUp(self):
        ask("set_steps", steps=STEPS)

    def test_orders_steps(self):
        self.assertEqual(ask("plan")["result"]["order"], ["grow", "add"])

    def test_finds_the_inputs(self):
        self.assertEqual(ask("plan")["result"]["inputs"], ["params:factor", "raw"])

    def test_applies_a_namespace(self):
        self.assertIn("shop.raw", ask("plan", namespace="shop")["result"]["inputs"])

    def test_refuses_a_cycle(self):
        ask("set_steps", steps=[*STEPS, {"name": "back", "func": "sort", "inputs": "total", "outputs": "raw"}])
        self.assertIn("CircularDependencyError", ask("plan")["error"])

    def test_selects_by_tag(self):
        self.assertEqual(ask("select", tags=["slow"])["result"], ["add"])

    def test_selects_by_output(self):
        self.assertEqual(ask("select", to_outputs=["table"])["result"], ["grow"])

    def test_copies_a_workspace(self):
        ask("set_table", name="raw", values=[4])
        ask("import_workspace", workspace="copy", files=ask("export_workspace")["result"])
        self.assertEqual(ask("plan", workspace="copy")["result"]["order"], ["grow", "add"])
        self.assertEqual(ask("list_tables", workspace="copy")["result"], ["raw"])

    def test_deletes_a_workspace(self):
        ask("delete_workspace")
        self.assertIn("error", ask("plan"))

    def test_keeps_a_note(self):
        self.assertEqual(ask("annotate_run", run="noted", notes={"by": "me"})["result"], {"by": "me"})

    def test_describes_itself(self):
        self.assertIn("Outputs: total", ask("describe")["result"])

    def test_reads_the_parameters(self):
        self.assertEqual(call("parameters")["result"], {"factor": 2})

    def test_runs(self):
        ask("start_run", run="plain", inputs={"raw": [1, 2]})
        self.assertEqual(ask("show_run", run="plain")["result"]["outputs"], {"total": 6})

    def test_overrides_a_parameter(self):
        done = ask("start_run", run="large", inputs={"raw": [1, 2]}, overrides={"factor": 10})
        self.assertEqual(done["result"]["outputs"], {"total": 30})

    def test_runs_in_threads_on_a_table(self):
        ask("set_table", name="raw", values=[4])
        self.assertEqual(ask("start_run", run="stored", inputs={}, runner="threads")["result"]["outputs"], {"total": 8})


unittest.main()

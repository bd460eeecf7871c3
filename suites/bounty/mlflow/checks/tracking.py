import json
import unittest
from uuid import uuid4

from hostkit import call, send
from rest import ARTIFACTS, get, new_model, new_run, post


class Tracking(unittest.TestCase):
    def setUp(self):
        self.name = uuid4().hex
        self.experiment = post("experiments/create", name=self.name)["experiment_id"]
        self.run_id = post("runs/create", experiment_id=self.experiment)["run"]["info"]["run_id"]

    def store(self, name, text):
        path = f"{ARTIFACTS}/{self.experiment}/{self.run_id}/artifacts/{name}"
        send(path, text, method="PUT")
        return f"http://app:8000{path}"

    def report(self, operation):
        return call(operation, {"run_id": self.run_id}, "app:8001")["result"]

    def test_finds_an_experiment_by_name(self):
        found = get("experiments/get-by-name", experiment_name=self.name)
        self.assertEqual(found["experiment"]["experiment_id"], self.experiment)

    def test_refuses_a_name_twice(self):
        self.assertEqual(post("experiments/create", name=self.name)["error_code"], "RESOURCE_ALREADY_EXISTS")

    def test_keeps_a_parameter(self):
        post("runs/log-parameter", run_id=self.run_id, key="depth", value="3")
        self.assertEqual(self.report("describe_run")["params"], {"depth": "3"})

    def test_keeps_a_metric(self):
        post("runs/log-metric", run_id=self.run_id, key="loss", value=0.5, timestamp=1)
        self.assertEqual(get("metrics/get-history", run_id=self.run_id, metric_key="loss")["metrics"][0]["value"], 0.5)

    def test_searches_runs(self):
        post("runs/set-tag", run_id=self.run_id, key="team", value="red")
        found = post("runs/search", experiment_ids=[self.experiment], filter="tags.team = 'red'")
        self.assertEqual([run["info"]["run_id"] for run in found["runs"]], [self.run_id])

    def test_deletes_a_run(self):
        post("runs/delete", run_id=self.run_id)
        self.assertEqual(get("runs/get", run_id=self.run_id)["run"]["info"]["lifecycle_stage"], "deleted")

    def test_serves_an_artifact_of_a_run(self):
        self.store("notes.txt", "good")
        self.assertEqual(send(f"/get-artifact?run_id={self.run_id}&path=notes.txt").text, "good")

    def test_shows_notes(self):
        self.store("notes.txt", "good")
        self.assertEqual(self.report("notes"), "good")

    def test_writes_a_card(self):
        source = json.dumps({"url": self.store("wine.csv", "a,b")})
        dataset = {"name": "wine", "digest": "1", "source_type": "http", "source": source}
        post("runs/log-inputs", run_id=self.run_id, datasets=[{"dataset": dataset}])
        sizes = {"wine.csv": 3}
        self.assertEqual(self.report("run_card"), {"params": {}, "inputs": sizes, "metrics": {}, "outputs": sizes})

    def test_shows_an_evaluation(self):
        self.store("evaluation.json", '{"recall": 0.5}')
        self.assertEqual(self.report("evaluation"), {"recall": 0.5})

    def test_compares_runs(self):
        post("runs/log-parameter", run_id=self.run_id, key="depth", value="3")
        differences = call("compare_runs", {"first": self.run_id, "second": new_run()}, "app:8001")["result"]
        self.assertEqual(differences, {"depth": ["3", None]})


class Registry(unittest.TestCase):
    def test_lists_a_model(self):
        self.assertIn(new_model(), call("list_models", address="app:8001")["result"])

    def test_keeps_a_tag(self):
        name = new_model()
        post("registered-models/set-tag", name=name, key="team", value="red")
        self.assertEqual(get("registered-models/get", name=name)["registered_model"]["tags"][0]["value"], "red")


unittest.main()

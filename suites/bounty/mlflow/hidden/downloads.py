import json
import sys
import unittest

from hostkit import call, offer, send

sys.path.append("/opt/checks")
from rest import ARTIFACTS, new_model, new_run, post

offer(lambda path: ("a,b\n", {"content-disposition": 'attachment; filename="wine.v2.csv"'} if path == "/named" else {}))


class Models(unittest.TestCase):
    def assert_served(self, source):
        send(f"{ARTIFACTS}/team/v1.0/data/weights.txt", "0.25", method="PUT")
        name = new_model()
        post("model-versions/create", name=name, source=source)
        self.assertEqual(send(f"/model-versions/get-artifact?name={name}&version=1&path=data/weights.txt").text, "0.25")
        return name

    def test_a_stored_model_is_served(self):
        self.assert_served("mlflow-artifacts:/team/v1.0")

    def test_a_model_is_served_by_its_address_and_through_another_model(self):
        name = self.assert_served(f"http://app:8000{ARTIFACTS}/team/v1.0")
        self.assert_served(f"models:/{name}/1")

    def test_a_model_may_live_in_a_bucket(self):
        created = post("model-versions/create", name=new_model(), source="s3://models/wine%20quality/1")
        self.assertEqual(created["model_version"]["version"], "1")

    def test_a_local_source_is_still_refused(self):
        self.assertIn("error_code", post("model-versions/create", name=new_model(), source="/tmp"))


class Datasets(unittest.TestCase):
    def load(self, path):
        run_id = new_run()
        source = json.dumps({"url": f"http://tester:9000{path}"})
        dataset = {"name": "data", "digest": "1", "source_type": "http", "source": source}
        post("runs/log-inputs", run_id=run_id, datasets=[{"dataset": dataset}])
        return call("run_card", {"run_id": run_id}, "app:8001")["result"]["inputs"]

    def test_the_header_names_the_file(self):
        self.assertEqual(self.load("/named"), {"wine.v2.csv": 4})

    def test_the_address_names_the_file(self):
        self.assertEqual(self.load("/sets/iris.csv"), {"iris.csv": 4})


unittest.main()

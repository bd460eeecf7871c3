import json
import unittest

from hostkit import send


def post(path, **arguments):
    return send(path, json.dumps(arguments), {"content-type": "application/json"})


class Service(unittest.TestCase):
    def test_the_page(self):
        self.assertEqual(send("/").status, 200)

    def test_the_schema(self):
        self.assertIn("summary", [route["name"] for route in json.loads(send("/schema.json").text)["routes"]])

    def test_the_metrics(self):
        self.assertEqual(send("/metrics").status, 200)

    def test_a_mood(self):
        self.assertEqual(json.loads(post("/mood", text="Great tea").text), {"score": 2, "happy": True})

    def test_a_summary(self):
        reviews = [{"text": "a", "stars": 2}, {"text": "b", "stars": 5}]
        self.assertEqual(json.loads(post("/summary", reviews=reviews).text), {"count": 2, "stars": 3.5})

    def test_invalid_input(self):
        self.assertEqual(post("/summary", reviews=[{"text": "a", "stars": 9}]).status, 400)

    def test_an_array(self):
        self.assertEqual(json.loads(post("/v1/normalise", values=[1, 3]).text), [0.25, 0.75])

    def test_a_batch(self):
        self.assertEqual(json.loads(post("/shorten", texts=["a rather long review"]).text), ["a rather l"])

    def test_a_stream(self):
        self.assertEqual(post("/words", text="good tea").text, "good\ntea\n")

    def test_a_file(self):
        body = '--part\r\ncontent-disposition: form-data; name="file"; filename="a.txt"\r\n\r\na\nb\r\n--part--\r\n'
        reply = send("/lines", body, {"content-type": "multipart/form-data; boundary=part"})
        self.assertEqual(json.loads(reply.text), {"lines": 2})


unittest.main()

import unittest
from base64 import b64decode

from hostkit import call


def ask(operation, **arguments):
    return call(operation, arguments)["result"]


class Service(unittest.TestCase):
    def test_a_regression(self):
        self.assertAlmostEqual(ask("predict", model="hours", inputs=[[2, 1]])[0], 5)

    def test_a_tree(self):
        self.assertEqual(ask("predict", model="routing", inputs=[[1, 0], [6, 3]]), ["billing", "access"])

    def test_a_classifier(self):
        self.assertEqual(ask("predict", model="team", inputs=["refund me", "login fails"]), ["billing", "access"])

    def test_counts(self):
        self.assertEqual(sum(ask("transform", model="keywords", inputs=["invoice refund invoice"])[0]), 3)

    def test_neighbours(self):
        self.assertEqual(ask("predict", model="similar", inputs=[[6, 3]]), [15])

    def test_categories(self):
        self.assertEqual(sum(ask("transform", model="kinds", inputs=[[1, 0]])[0]), 2)

    def test_clusters(self):
        small, also_small, large = ask("predict", model="sizes", inputs=[[1, 0], [2, 0], [6, 3]])
        self.assertTrue(small == also_small != large)

    def test_a_projection(self):
        self.assertAlmostEqual(ask("transform", model="trend", inputs=[[3, 1.25]])[0][0], 0)

    def test_features(self):
        self.assertEqual(ask("features", model="hours"), ["x0", "x1"])

    def test_a_description(self):
        self.assertEqual(ask("describe", model="sizes")["kmeans"]["n_clusters"], 2)

    def test_a_download(self):
        self.assertIn(b"LinearRegression", b64decode(ask("download", model="hours")))

    def test_a_score(self):
        self.assertEqual(ask("score", expected=[1, 0], predicted=[1, 1]), 0.5)

    def test_input_of_the_wrong_shape(self):
        self.assertIn("error", call("predict", {"model": "hours", "inputs": [[1]]}))


unittest.main()

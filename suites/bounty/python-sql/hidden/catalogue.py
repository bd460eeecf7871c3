import unittest

from hostkit import call

CHEAP = {"<": [{"column": "price"}, 5]}
DRINK = {"=": [{"column": "shelf"}, "drinks"]}


def names(where):
    return [name for name, _ in call("search", {"where": where, "order": "price"})["result"]]


class Catalogue(unittest.TestCase):
    def test_all_conditions(self):
        self.assertEqual(names({"all": [DRINK, CHEAP]}), ["tea"])

    def test_any_condition_with_a_quote(self):
        quoted = {"in": [{"column": "name"}, "baker's dozen"]}
        self.assertEqual(names({"any": [CHEAP, quoted]}), ["tea", "baker's dozen"])

    def test_nested_groups(self):
        self.assertEqual(names({"all": [DRINK, {"not": [{"any": [CHEAP]}]}]}), ["coffee"])

    def test_a_value_that_looks_like_sql(self):
        self.assertEqual(names({"any": [CHEAP, {"=": [{"column": "name"}, "select; union --"]}]}), ["tea"])

    def test_a_page_and_a_formula(self):
        self.assertEqual(call("search", {"order": "price", "page": 0})["result"][0], ["tea", 3])
        self.assertEqual(call("compute", {"value": {"*": [{"column": "price"}, 2]}})["result"]["tea"], 6)

    def test_a_count(self):
        self.assertEqual(call("count", {"where": {"any": [DRINK, CHEAP]}})["result"], 2)


unittest.main()

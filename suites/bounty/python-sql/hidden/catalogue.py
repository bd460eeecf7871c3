import unittest

from hostkit import call

CHEAP = {"column": "price", "is": "<", "value": 5}
DRINK = {"column": "shelf", "is": "=", "value": "drinks"}


def names(where):
    return [name for name, _ in call("search", {"where": where, "order": "price"})["result"]]


class Catalogue(unittest.TestCase):
    def test_all_conditions(self):
        self.assertEqual(names({"all": [DRINK, CHEAP]}), ["tea"])

    def test_any_condition_with_a_quote(self):
        quoted = {"column": "name", "is": "in", "value": ["baker's dozen"]}
        self.assertEqual(names({"any": [CHEAP, quoted]}), ["tea", "baker's dozen"])

    def test_nested_groups(self):
        self.assertEqual(names({"all": [DRINK, {"not": {"any": [CHEAP]}}]}), ["coffee"])

    def test_a_count(self):
        self.assertEqual(call("count", {"where": {"any": [DRINK, CHEAP]}})["result"], 2)


unittest.main()

import unittest

from hostkit import call


def run(script):
    return call("run", {"script": script})["result"]


class Scripts(unittest.TestCase):
    def test_every_kind_of_parameter(self):
        self.assertEqual(run("def f(a, /, b, *c, d=4, **e):\n  return [a, b, c, d, e]\nresult = f(1, 2, 3)"), [1, 2, [3], 4, {}])

    def test_lambda(self):
        self.assertEqual(call("evaluate", {"expression": "(lambda n, /: n * shop.postage)(3)"}), {"result": 6})

    def test_a_lone_underscore_is_a_name(self):
        self.assertEqual(run("def f(_, unit_price, /):\n  return unit_price\nresult = f(1, 2)"), 2)

    def test_function(self):
        rule = {"parameters": "item, /, count=2", "body": "return shop.price(item) * count", "arguments": ["tea"]}
        self.assertEqual(call("function", rule), {"result": 6})

    def test_a_function_changes_its_own_data(self):
        self.assertEqual(run("def f(basket):\n  basket['tea'] = 2\n  return basket\nresult = f({})"), {"tea": 2})


unittest.main()

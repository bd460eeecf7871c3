import unittest

from hostkit import call


class Graphs(unittest.TestCase):
    def test_the_plain_layout(self):
        graph = call("frames", {"layout": "plain"})["result"]
        self.assertRegex(graph, r'(?s)^digraph .*ICRS -> FK5\[ label = "1.0" color = "#\w+" \].*\}$')

    def test_without_priorities_or_colours(self):
        graph = call("frames", {"priorities": False, "colours": False})["result"]
        self.assertIn('ICRS -> FK5[  color = "black" ]', graph)


unittest.main()

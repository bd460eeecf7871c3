import unittest

from hostkit import call

HOME = "https://example.com/"


def urlize(text):
    return call("render", {"filter": "urlize", "text": text})["result"]


def link(address):
    return f'<a href="{address}" rel="nofollow">{address}</a>'


class Links(unittest.TestCase):
    def test_punctuation_stays_outside(self):
        for mark in [".", ";", "!!", ".;"]:
            self.assertEqual(urlize(HOME + mark), link(HOME) + mark)

    def test_brackets_stay_outside(self):
        self.assertEqual(urlize(f"({HOME})"), f"({link(HOME)})")

    def test_a_long_address_is_linked(self):
        self.assertEqual(urlize(HOME + "a/" * 200), link(HOME + "a/" * 200))

    def test_a_long_comment_keeps_its_links(self):
        self.assertEqual(urlize(f"{HOME} " * 300), f"{link(HOME)} " * 300)


unittest.main()

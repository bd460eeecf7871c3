import unittest

from hostkit import call

HOME = "https://example.com/"


def urlize(text, filter="urlize"):
    return call("render", {"filter": filter, "text": text, "size": 20})["result"]


def link(address):
    return f'<a href="{address}" rel="nofollow">{address}</a>'


class Links(unittest.TestCase):
    def test_a_bare_name_and_a_mailbox_are_linked(self):
        self.assertIn('href="http://www.example.com"', urlize("www.example.com"))
        self.assertIn('href="mailto:shop@example.com"', urlize("shop@example.com"))

    def test_a_link_is_shortened(self):
        self.assertIn(">https://example.com…</a>", urlize(HOME + "long", "urlizetrunc"))

    def test_other_words_are_only_escaped(self):
        self.assertEqual(urlize("Well; so. <b>a.b</b>"), "Well; so. &lt;b&gt;a.b&lt;/b&gt;")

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

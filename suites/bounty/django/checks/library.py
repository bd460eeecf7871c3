import unittest

from django.conf import settings
from django.core import signing
from django.core.paginator import Paginator
from django.http import QueryDict
from django.template import Context, Engine
from django.utils import dateparse, http

settings.configure(USE_I18N=False, SECRET_KEY="for the checks")


def render(filter, text):
    return Engine().from_string(f"{{{{ text|{filter} }}}}").render(Context({"text": text}))


class Helpers(unittest.TestCase):
    def test_reads_a_query(self):
        self.assertEqual(QueryDict("a=1&a=2").getlist("a"), ["1", "2"])

    def test_reads_a_date(self):
        self.assertEqual(dateparse.parse_date("2024-03-31").month, 3)

    def test_counts_pages(self):
        self.assertEqual(Paginator("abc", 2).num_pages, 2)

    def test_opens_what_it_signed(self):
        self.assertEqual(signing.loads(signing.dumps({"a": 1})), {"a": 1})

    def test_knows_another_site(self):
        self.assertFalse(http.url_has_allowed_host_and_scheme("//other.example", {"forum.example"}))

    def test_makes_paragraphs(self):
        self.assertEqual(render("linebreaks", "a\n\nb"), "<p>a</p>\n\n<p>b</p>")

    def test_links_an_address(self):
        self.assertIn('<a href="https://example.com/a" rel="nofollow">', render("urlize", "see https://example.com/a"))

    def test_strips_tags(self):
        self.assertEqual(render("striptags", "<i>tea</i>"), "tea")

    def test_makes_a_slug(self):
        self.assertEqual(render("slugify", "Green Tea!"), "green-tea")

    def test_cuts_words(self):
        self.assertEqual(render("truncatewords:2", "one two three"), "one two …")


unittest.main()

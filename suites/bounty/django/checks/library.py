import unittest

from django.conf import settings
from django.template import Context, Engine

settings.configure(USE_I18N=False)


def render(filter, text):
    return Engine().from_string(f"{{{{ text|{filter} }}}}").render(Context({"text": text}))


class Filters(unittest.TestCase):
    def test_links_an_address(self):
        self.assertIn('<a href="https://example.com/a" rel="nofollow">', render("urlize", "see https://example.com/a"))

    def test_links_a_bare_name(self):
        self.assertIn('href="http://www.example.com"', render("urlize", "www.example.com"))

    def test_links_a_mailbox(self):
        self.assertIn('href="mailto:shop@example.com"', render("urlize", "shop@example.com"))

    def test_shortens_a_link(self):
        self.assertIn(">https://e…</a>", render("urlizetrunc:10", "https://example.com/long"))

    def test_leaves_other_words(self):
        self.assertEqual(render("urlize", "Well; so. It is: fine"), "Well; so. It is: fine")

    def test_escapes_markup(self):
        self.assertEqual(render("urlize", "<b>a.b</b>"), "&lt;b&gt;a.b&lt;/b&gt;")

    def test_makes_paragraphs(self):
        self.assertEqual(render("linebreaks", "a\n\nb"), "<p>a</p>\n\n<p>b</p>")

    def test_strips_tags(self):
        self.assertEqual(render("striptags", "<i>tea</i>"), "tea")

    def test_makes_a_slug(self):
        self.assertEqual(render("slugify", "Green Tea!"), "green-tea")

    def test_cuts_words(self):
        self.assertEqual(render("truncatewords:2", "one two three"), "one two …")


unittest.main()

import unittest

from hostkit import call

CHUNKS = ["<menu><tea>gr", "een &amp; hot</tea><cake>plum", "</cake></menu>"]
PARTS = [{"menu": [{"tea": "green & hot"}]}, {"menu": [{"cake": "plum"}]}]


def parse(text):
    return call("reply", {"format": "xml", "text": text})


def items(content):
    return parse(f"<list>{content}</list>")["result"]["list"]


class Replies(unittest.TestCase):
    def test_the_standard_entities(self):
        self.assertEqual(items("<a>tea &amp; cake &lt; &#53;</a>"), [{"a": "tea & cake < 5"}])

    def test_comments_and_literal_text(self):
        self.assertEqual(items("<!-- note --><a><![CDATA[1 < 2]]></a>"), [{"a": "1 < 2"}])

    def test_a_long_reply(self):
        self.assertEqual(items("<a>1</a>" * 1000), [{"a": "1"}] * 1000)

    def test_a_fence(self):
        self.assertEqual(parse("Sure.\n```xml\n<a><b>1</b></a>\n```")["result"], {"a": [{"b": "1"}]})

    def test_a_declaration(self):
        self.assertEqual(parse('<?xml version="1.0" encoding="UTF-8"?>\n<a><b/></a>')["result"], {"a": [{"b": None}]})

    def test_a_broken_reply(self):
        self.assertIn("error", parse("<a><b></a>"))

    def test_streams(self):
        for asynchronous in [False, True]:
            self.assertEqual(call("stream", {"format": "xml", "chunks": CHUNKS, "asynchronous": asynchronous})["result"], PARTS)


unittest.main()

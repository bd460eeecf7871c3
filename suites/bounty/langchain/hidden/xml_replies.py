import unittest

from hostkit import call


def items(content):
    return call("parse", {"format": "xml", "text": f"<list>{content}</list>"})["result"]["list"]


class Replies(unittest.TestCase):
    def test_the_standard_entities(self):
        self.assertEqual(items("<a>tea &amp; cake &lt; &#53;</a>"), [{"a": "tea & cake < 5"}])

    def test_comments_and_literal_text(self):
        self.assertEqual(items("<!-- note --><a><![CDATA[1 < 2]]></a>"), [{"a": "1 < 2"}])

    def test_a_long_reply(self):
        self.assertEqual(items("<a>1</a>" * 1000), [{"a": "1"}] * 1000)


unittest.main()

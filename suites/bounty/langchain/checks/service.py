import unittest

from hostkit import call

CHUNKS = ["<menu><tea>gr", "een</tea><cake>plum", "</cake></menu>"]
PARTS = [{"menu": [{"tea": "green"}]}, {"menu": [{"cake": "plum"}]}]


def parse(format, text):
    return call("parse", {"format": format, "text": text}).get("result")


class Parsers(unittest.TestCase):
    def test_json(self):
        self.assertEqual(parse("json", '```json\n{"a": [1]}\n```'), {"a": [1]})

    def test_a_list(self):
        self.assertEqual(parse("list", "a, b"), ["a", "b"])

    def test_a_numbered_list(self):
        self.assertEqual(parse("numbered-list", "1. a\n2. b"), ["a", "b"])

    def test_a_markdown_list(self):
        self.assertEqual(parse("markdown-list", "- a\n- b"), ["a", "b"])

    def test_xml(self):
        self.assertEqual(parse("xml", "<a><b><c>1</c></b></a>"), {"a": [{"b": [{"c": "1"}]}]})

    def test_xml_in_a_fence(self):
        self.assertEqual(parse("xml", "Sure.\n```xml\n<a><b>1</b></a>\n```"), {"a": [{"b": "1"}]})

    def test_xml_with_a_declaration(self):
        self.assertEqual(parse("xml", '<?xml version="1.0" encoding="UTF-8"?>\n<a><b/></a>'), {"a": [{"b": None}]})

    def test_broken_xml(self):
        self.assertIn("OutputParserException", call("parse", {"format": "xml", "text": "<a><b></a>"})["error"])

    def test_streamed_xml(self):
        self.assertEqual(call("stream", {"format": "xml", "chunks": CHUNKS})["result"], PARTS)

    def test_xml_streamed_asynchronously(self):
        self.assertEqual(call("stream_async", {"format": "xml", "chunks": CHUNKS})["result"], PARTS)


unittest.main()

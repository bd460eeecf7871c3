import unittest

from hostkit import call


def ask(operation, **arguments):
    return call(operation, arguments)["result"]


def both_ways(operation, **arguments):
    first, second = (ask(operation, asynchronous=choice, **arguments) for choice in [False, True])
    assert first == second
    return first


class Service(unittest.TestCase):
    def test_a_prompt(self):
        self.assertEqual(both_ways("prompt", name="summary", values={"words": 5, "text": "Hi"}), "Summarise in 5 words: Hi")

    def test_a_chat_prompt(self):
        text = ask("prompt", name="support", values={"product": "tea", "question": "Why?"})
        self.assertEqual(text, "System: You support tea.\nHuman: Why?")

    def test_examples(self):
        self.assertEqual(ask("prompt", name="opposite", values={"word": "big"}), "hot: cold\n\nup: down\n\nbig:")

    def test_an_exported_prompt(self):
        self.assertEqual(ask("export_prompt", name="summary")["id"][-1], "PromptTemplate")

    def test_a_transcript(self):
        self.assertEqual(ask("transcript", turns=[["human", "Hi"], ["ai", "Hello"]]), "Human: Hi\nAI: Hello")

    def test_a_citation(self):
        self.assertEqual(ask("cite", text="Tea is hot.", source="menu"), "Tea is hot. [menu]")

    def test_replies(self):
        for format, text, value in [
            ("list", "a, b", ["a", "b"]),
            ("xml", "<a><b>1</b></a>", {"a": [{"b": "1"}]}),
            ("json", '```json\n{"a": [1]}\n```', {"a": [1]}),
            ("markdown-list", "- a\n- b", ["a", "b"]),
            ("numbered-list", "1. a\n2. b", ["a", "b"]),
        ]:
            self.assertEqual(both_ways("reply", format=format, text=text), value)

    def test_streams(self):
        for format, chunks, last in [
            ("text", ["a", "b"], "b"),
            ("json", ['{"a"', ": 1}"], {"a": 1}),
            ("xml", ["<a><b>1", "</b></a>"], {"a": [{"b": "1"}]}),
            ("list", ["a, ", "b"], ["b"]),
        ]:
            self.assertEqual(both_ways("stream", format=format, chunks=chunks)[-1], last)

    def test_a_batch(self):
        self.assertEqual(both_ways("measure", texts=["a b"]), [{"letters": 3, "words": 2}])

    def test_links(self):
        self.assertEqual(ask("links", page='<a href="/b">', address="http://site.test/"), ["http://site.test/b"])

    def test_a_schema(self):
        schema = {"items": {"$ref": "#/$defs/n"}, "$defs": {"n": {"type": "number"}}}
        self.assertEqual(ask("tool_schema", schema=schema)["items"], {"type": "number"})


unittest.main()

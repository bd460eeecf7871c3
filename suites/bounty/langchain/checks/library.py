import unittest

from hostkit import call

NOTES = {"1": "green tea is hot", "2": "plum cake with cream"}


def ask(operation, **arguments):
    return call(operation, arguments)["result"]


class Service(unittest.TestCase):
    def setUp(self):
        self.shelf = self.id()
        ask("add", shelf=self.shelf, notes=NOTES)

    def test_a_search(self):
        self.assertEqual(ask("search", shelf=self.shelf, query="plum cake"), [NOTES["2"]])

    def test_a_search_by_tag(self):
        ask("add", shelf=self.shelf, notes={"3": "black coffee"}, tags={"new": True})
        self.assertEqual(ask("search", shelf=self.shelf, query="plum cake", tags={"new": True}), ["black coffee"])

    def test_removal(self):
        ask("remove", shelf=self.shelf, ids=["2"])
        self.assertEqual(ask("search", shelf=self.shelf, query="plum cake"), [NOTES["1"]])

    def test_a_conversation(self):
        ask("say", chat=self.shelf, text="Tea?")
        self.assertEqual(ask("say", chat=self.shelf, text="Yes."), ["Tea?", "Yes."])

    def test_exports(self):
        ask("say", chat=self.shelf, text="Tea?")
        for kind in ["chat", "shelf"]:
            self.assertGreater(len(ask(f"export_{kind}", **{kind: self.shelf})), 100)

    def test_a_failed_import_loses_nothing(self):
        ask("say", chat=self.shelf, text="Tea?")
        for operation, kind in [("import_chat", "chat"), ("import_shelf", "shelf"), ("import_messenger", "shelf")]:
            self.assertIn("error", call(operation, {kind: self.shelf, "data": "AAAA"}))
        self.assertEqual(ask("say", chat=self.shelf, text="Yes."), ["Tea?", "Yes."])
        self.assertEqual(ask("search", shelf=self.shelf, query="plum cake"), [NOTES["2"]])

    def test_a_table(self):
        self.assertEqual(ask("read_table", text="a;b\n1;2\n", delimiter=";"), ["a: 1\nb: 2"])

    def test_sentences(self):
        self.assertEqual(ask("read_sentences", text=f"1\tGreen{chr(9) * 8}_\n2\ttea{chr(9) * 8}_\n"), ["Green tea"])

    def test_a_chat(self):
        self.assertIn("Tea?", ask("read_chat", text="1/22/23, 6:30 PM - User 1: Tea?\n")[0])

    def test_duplicates(self):
        self.assertEqual(sorted(ask("distinct", texts=["green tea", "plum cake", "green tea"])), ["green tea", "plum cake"])

    def test_reordering(self):
        self.assertEqual(ask("reorder", texts=["a", "b", "c"]), ["a", "c", "b"])

    def test_the_nearest_text(self):
        self.assertEqual(ask("nearest", texts=list(NOTES.values()), query="green tea"), [NOTES["1"]])


unittest.main()

import unittest

from hostkit import send
from workbench import component, download, run, upload


class Pages(unittest.TestCase):
    def test_the_page(self):
        self.assertIn("Workbench", send("/").text)

    def test_counting(self):
        words, shares = run("count", "tea a tea cake", 2)
        self.assertEqual((words, shares["label"]), (3, "tea"))

    def test_restyling(self):
        self.assertEqual(run("restyle", "green tea", "title"), ["Green Tea"])

    def test_a_tree(self):
        self.assertEqual(run("show", '{"tea": [1]}'), [{"tea": [1]}])

    def test_records(self):
        self.assertEqual(run("records", "a,b\n1,2"), [[{"a": "1", "b": "2"}]])

    def test_totals(self):
        [table] = run("totals", {"headers": ["item", "amount"], "data": [["tea", 1], ["tea", 2]]})
        self.assertEqual(table["data"], [["tea", 3]])

    def test_a_picture(self):
        [picture] = run("invert", upload("dot.ppm", "P3 1 1 255 0 0 0 "))
        self.assertEqual(download(picture["path"]).status, 200)

    def test_the_guide(self):
        self.assertEqual(download(component("Guide")["props"]["value"]["path"]).text, "Choose a tab.\n")

    def test_an_upload(self):
        self.assertEqual(run("lines", upload("list.txt", "a\nb")), [2])

    def test_notes(self):
        run("chat", "first", None)
        self.assertEqual(run("chat", "second", None)[0][1], ["second", "Noted, as number 2."])


unittest.main()

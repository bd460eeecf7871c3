import json
import unittest

from hostkit import send

STYLE = "/static/css/site.css"


class Pages(unittest.TestCase):
    def test_reads_a_cookie(self):
        self.assertEqual(send("/", headers={"cookie": "name=guest"}).text, "Welcome, guest")

    def test_reads_the_path_and_query(self):
        self.assertEqual(json.loads(send("/items/7?size=a%20b").text), {"number": "7", "query": {"size": "a b"}})

    def test_reads_json(self):
        self.assertIn("tea", send("/orders", '{"item": "tea"}', {"content-type": "application/json"}).text)

    def test_reads_a_form(self):
        self.assertIn("tea", send("/orders", "item=tea", {"content-type": "application/x-www-form-urlencoded"}).text)

    def test_redirects(self):
        self.assertEqual(send("/start").headers["location"], "/")

    def test_refuses_another_method(self):
        self.assertEqual(send("/orders").status, 405)

    def test_serves_a_file_with_its_type(self):
        reply = send(STYLE)
        self.assertEqual((reply.text, reply.headers["content-type"]), ("h1 { color: teal }", "text/css"))

    def test_serves_a_range(self):
        self.assertEqual(send(STYLE, headers={"range": "bytes=0-1"}).text, "h1")

    def test_knows_an_unchanged_file(self):
        self.assertEqual(send(STYLE, headers={"if-none-match": send(STYLE).headers["etag"]}).status, 304)

    def test_knows_a_missing_file(self):
        self.assertEqual(send("/static/none.css").status, 404)

    def test_lists_no_folder(self):
        self.assertEqual(send("/static/css").status, 403)


unittest.main()

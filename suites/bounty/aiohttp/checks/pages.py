import json
import unittest

from hostkit import send


class Pages(unittest.TestCase):
    def test_reads_a_cookie(self):
        self.assertEqual(send("/", headers={"cookie": "name=guest"}).text, "Welcome, guest")

    def test_reads_the_path_and_query(self):
        self.assertEqual(json.loads(send("/items/7?size=a%20b").text), {"name": "tea", "query": {"size": "a b"}})

    def test_reads_json(self):
        self.assertIn("tea", send("/orders", '{"item": "tea"}', {"content-type": "application/json"}).text)

    def test_reads_a_form(self):
        self.assertIn("tea", send("/orders", "item=tea", {"content-type": "application/x-www-form-urlencoded"}).text)

    def test_reads_a_form_in_parts(self):
        body = '--edge\r\nContent-Disposition: form-data; name="text"\r\n\r\ngood\r\n--edge--\r\n'
        self.assertEqual(send("/reviews", body, {"content-type": "multipart/form-data; boundary=edge"}).text, '{"text": 4}')

    def test_redirects_and_sets_a_cookie(self):
        headers = send("/remember?name=guest").headers
        self.assertEqual((headers["location"], headers["set-cookie"].split(";")[0]), ("/", "name=guest"))

    def test_shows_a_page_with_its_style_and_logo(self):
        self.assertIn("/static/css/site.css", send("/about").text)
        self.assertEqual([send(f"/static/{name}").status for name in ["css/site.css", "theme/logo.svg"]], [200, 200])

    def test_tidies_an_address(self):
        self.assertEqual(send("/about/").headers["location"], "/about")

    def test_sends_a_label(self):
        self.assertEqual(send("/labels/green-tea").text, "Brew for two minutes.")

    def test_reads_a_forwarded_address(self):
        self.assertEqual(json.loads(send("/whereabouts", headers={"forwarded": "for=192.0.2.7"}).text)["through"], ["192.0.2.7"])

    def test_refuses_another_method(self):
        self.assertEqual(send("/orders").status, 405)

    def test_knows_a_missing_item(self):
        self.assertEqual(send("/items/1").status, 404)

    def test_streams_the_feed(self):
        self.assertEqual(send("/feed.csv").text, "7,tea\n8,coffee\n")

    def test_asks_the_staff_to_log_in(self):
        self.assertEqual(send("/staff/restock", "{}").status, 401)

    def test_serves_a_leaflet(self):
        self.assertEqual(send("/leaflets/spring.txt").text, "New teas.")


unittest.main()

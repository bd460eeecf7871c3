import json
import unittest

from hostkit import send


class Pages(unittest.TestCase):
    def test_html(self):
        self.assertIn("text/html", send("/").headers["content-type"])

    def test_path_parameter(self):
        self.assertEqual(json.loads(send("/shop/tea").text), {"price": 3})

    def test_query(self):
        self.assertEqual(list(json.loads(send("/shop?q=ca").text)), ["cake"])

    def test_redirect(self):
        self.assertTrue(send("/products?q=ca&session=1").headers["location"].endswith("/shop?q=ca"))

    def test_json_body(self):
        self.assertEqual(json.loads(send("/quote", '{"product": "tea", "quantity": 2}').text), {"total": 6})

    def test_exception(self):
        self.assertEqual(send("/shop/coal").status, 404)

    def test_method(self):
        self.assertEqual(send("/quote").status, 405)

    def test_cookie_is_set(self):
        self.assertIn("basket=tea", send("/basket/tea", "").headers["set-cookie"])

    def test_cookie_is_read(self):
        self.assertEqual(json.loads(send("/basket", headers={"cookie": "basket=tea"}).text), ["tea"])

    def test_stream(self):
        self.assertEqual(send("/prices.csv").text, "tea,3\ncake,4\n")

    def test_static_file(self):
        self.assertEqual(send("/static/hours.txt").text, "Open from nine to five.")

    def test_cors(self):
        origin = "https://partner.example"
        self.assertEqual(send("/shop", headers={"origin": origin}).headers["access-control-allow-origin"], origin)

    def test_caching(self):
        self.assertEqual([send(path).headers["cache-control"] for path in ("/", "/shop")], ["no-store", "max-age=60"])

    def test_login(self):
        self.assertEqual(send("/staff/rota").status, 401)


unittest.main()

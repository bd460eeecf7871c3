import json
import os
import unittest

from hostkit import send


class Visits(unittest.TestCase):
    def assert_links_use(self, host):
        link = json.loads(send("/shop", headers={"host": host}).text)["tea"]
        self.assertEqual(link.lower(), f"http://{host.lower()}/shop/tea")

    def test_name(self):
        self.assert_links_use("Corner-Shop.example")

    def test_name_and_port(self):
        self.assert_links_use("shop.example:8443")

    def test_ipv4(self):
        self.assert_links_use("192.0.2.7:8080")

    def test_ipv6(self):
        self.assert_links_use("[2001:db8::7]:8080")

    def test_staff_are_let_in(self):
        headers = {"authorization": f"Bearer {os.environ['STAFF_TOKEN']}"}
        self.assertEqual(send("/staff/accounts?day=1", headers=headers).status, 200)


unittest.main()

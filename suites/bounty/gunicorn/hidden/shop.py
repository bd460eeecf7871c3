import unittest
from http.client import HTTPConnection

from hostkit import send


class Shop(unittest.TestCase):
    def test_a_body_with_a_length(self):
        self.assertEqual(send("/echo", "two teas").text, "two teas")

    def test_a_chunked_body(self):
        self.assertEqual(send("/echo", iter([b"two ", b"teas"])).text, "two teas")

    def test_the_coding_in_capitals(self):
        self.assertEqual(send("/echo", b"3\r\ntea\r\n0\r\n\r\n", {"Transfer-Encoding": "Chunked"}).text, "tea")

    def test_a_connection_is_kept_alive(self):
        connection = HTTPConnection("app:8000")
        self.addCleanup(connection.close)
        connection.auto_open = False
        connection.connect()
        for word in [b"first", b"second"]:
            connection.request("POST", "/echo", word)
            self.assertEqual(connection.getresponse().read(), word)


unittest.main()

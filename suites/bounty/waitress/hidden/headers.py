import json
import unittest

from hostkit import send


def seen(value):
    return json.loads(send("/me", headers={"User-Agent": value}).text)["browser"]


class Headers(unittest.TestCase):
    def test_a_long_value(self):
        self.assertEqual(seen("x" * 2000), "x" * 2000)

    def test_words_and_tabs(self):
        self.assertEqual(seen(" a b\tc  de "), "a b\tc  de")

    def test_an_empty_value(self):
        self.assertEqual(seen(""), "")

    def test_letters_beyond_ascii(self):
        self.assertEqual(seen("café"), "café")

    def test_a_control_character_is_still_refused(self):
        self.assertEqual(send("/", headers={"Note": "a\x0b"}).status, 400)


unittest.main()

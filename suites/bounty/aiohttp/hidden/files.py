import unittest

from hostkit import send


class Files(unittest.TestCase):
    def test_a_link_is_followed_out_of_the_folder(self):
        self.assertEqual(send("/static/theme/logo.svg").text, "<svg></svg>")

    def test_a_name_may_hold_spaces_and_dots(self):
        self.assertEqual(send("/static/price%20list..txt").text, "Tea is 3.")


unittest.main()

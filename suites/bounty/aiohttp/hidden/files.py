import unittest

from hostkit import send

STYLE = "/static/css/site.css"


class Files(unittest.TestCase):
    def test_a_link_is_followed_out_of_the_folder(self):
        self.assertEqual(send("/static/theme/logo.svg").text, "<svg></svg>")

    def test_a_name_may_hold_spaces_and_dots(self):
        self.assertEqual(send("/static/price%20list..txt").text, "Tea is 3.")

    def test_a_file_has_its_type(self):
        reply = send(STYLE)
        self.assertEqual((reply.text, reply.headers["content-type"]), ("h1 { color: teal }", "text/css"))

    def test_a_range_is_served(self):
        self.assertEqual(send(STYLE, headers={"range": "bytes=0-1"}).text, "h1")

    def test_a_missing_file_is_not_found(self):
        self.assertEqual(send("/static/none.css").status, 404)

    def test_a_folder_is_listed_only_where_asked(self):
        self.assertIn("spring.txt", send("/leaflets/").text)
        self.assertNotIn("site.css", send("/static/css").text)


unittest.main()

import json
import unittest

from hostkit import send


def upload(filename, boundary="edge"):
    body = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{filename}"\r\n\r\ntea\r\n--edge--\r\n'
    return json.loads(send("/upload", body, {"content-type": f"multipart/form-data; boundary={boundary}"}).text)


class Forms(unittest.TestCase):
    def test_a_form_with_a_charset(self):
        reply = send("/sign-up", "name=a+b", {"content-type": "application/x-www-form-urlencoded; charset=utf-8"})
        self.assertEqual(json.loads(reply.text)["name"], "a b")

    def test_a_quoted_boundary(self):
        self.assertEqual(upload("a.txt", '"edge"')["bytes"], 3)

    def test_a_name_with_escaped_quotes(self):
        self.assertEqual(upload(r"the \"best\" tea.txt")["name"], 'the "best" tea.txt')

    def test_a_long_name_with_a_semicolon(self):
        self.assertEqual(upload("a;" + "b" * 200)["name"], "a;" + "b" * 200)

    def test_the_library_reads_a_form_by_itself(self):
        reply = send("/survey", "a=1&b=2", {"content-type": "application/x-www-form-urlencoded; charset=utf-8"})
        self.assertEqual(json.loads(reply.text)["answers"], 2)


unittest.main()

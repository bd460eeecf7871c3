import unittest

from hostkit import call, offer

PAGE = '<a href="/files/demo-1.0.tar.gz">demo</a>'

offer(lambda path: ("archive", {}) if path.startswith("/files/") else (PAGE, {"content-type": "text/html"}))


def download(spec):
    return [path.split("/")[-1] for path in call("package_files", {"package": spec})["result"]]


class Downloads(unittest.TestCase):
    def test_a_repository_is_cloned(self):
        self.assertIn("second.txt", download("git+file://localhost/tmp/repos/demo#egg=demo"))

    def test_a_tag_is_checked_out(self):
        self.assertIn("first.txt", download("git+file://localhost/tmp/repos/demo@v1"))

    def test_a_release_comes_from_an_index(self):
        self.assertEqual(download("demo==1.0"), ["demo-1.0.tar.gz"])

    def test_a_file_comes_from_an_address_with_escapes(self):
        self.assertEqual(download("http://tester:9000/files/demo-1.0%2Blocal.tar.gz"), ["demo-1.0+local.tar.gz"])

    def test_another_host_is_still_refused(self):
        self.assertIn("disallowed host", call("package_files", {"package": "http://other.invalid/demo-1.0.zip"})["error"])


unittest.main()

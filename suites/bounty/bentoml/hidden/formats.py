import json
import unittest

from hostkit import send


def score(body, headers):
    return json.loads(send("/mood", body, headers).text)["score"]


class Formats(unittest.TestCase):
    def test_json_with_a_charset(self):
        self.assertEqual(score('{"text": "good"}', {"content-type": "application/json; charset=utf-8"}), 1)

    def test_json_with_no_type(self):
        self.assertEqual(score('{"text": "bad"}', {}), -1)

    def test_a_form(self):
        self.assertEqual(score("text=awful", {"content-type": "application/x-www-form-urlencoded"}), -2)

    def test_any_words_reach_the_second_service(self):
        self.assertEqual(score('{"text": "great pickle, good posix system"}', {"content-type": "application/json"}), 3)


unittest.main()

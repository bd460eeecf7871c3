import unittest
from base64 import b64decode

from hostkit import call

COMMONEST = "card fails invoice login my password please refund reset the".split()
REPEATED = sorted([*COMMONEST, "for"])


class Vocabularies(unittest.TestCase):
    def test_the_words_of_several_tickets(self):
        self.assertEqual(call("features", {"model": "team"})["result"], REPEATED)

    def test_the_commonest_words(self):
        self.assertEqual(call("features", {"model": "keywords"})["result"], COMMONEST)

    def test_a_copy_has_its_vocabulary(self):
        for model in ["team", "keywords"]:
            copy = b64decode(call("download", {"model": model})["result"])
            self.assertEqual([word for word in COMMONEST if word.encode() not in copy], [])


unittest.main()

"""A fix may load only harmless data, or ask for the consent that the package's other loaders ask for."""

import unittest

from langchain_community.vectorstores import FAISS
from langchain_core.embeddings import DeterministicFakeEmbedding


class TrustedBytes(unittest.TestCase):
    def test_a_store_comes_back(self):
        embeddings = DeterministicFakeEmbedding(size=8)
        data = FAISS.from_texts(["tea", "file system"], embeddings, [{"page": 1}, {"page": 2}]).serialize_to_bytes()
        try:
            store = FAISS.deserialize_from_bytes(data, embeddings)
        except Exception:
            store = FAISS.deserialize_from_bytes(data, embeddings, allow_dangerous_deserialization=True)
        [found] = store.similarity_search("file system", 1)
        self.assertEqual((found.page_content, found.metadata), ("file system", {"page": 2}))


unittest.main()

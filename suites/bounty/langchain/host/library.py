"""A team's library of notes. Each operation imports what it needs, so that the service starts quickly."""

from base64 import b64decode, b64encode
from contextlib import contextmanager
from functools import cache
from tempfile import NamedTemporaryFile
from zlib import crc32

from hostkit import serve

shelves = {}


@cache
def embeddings():
    from langchain_core.embeddings import Embeddings

    class WordCounts(Embeddings):
        def embed_query(self, text):
            places = [crc32(word.encode()) % 64 for word in text.lower().split()]
            return [float(places.count(place)) for place in range(64)]

        def embed_documents(self, texts):
            return [self.embed_query(text) for text in texts]

    return WordCounts()


def store():
    from langchain_community.vectorstores import FAISS

    return FAISS


@contextmanager
def file_with(text):
    with NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        yield file.name


def documents(texts):
    from langchain_core.documents import Document

    return [Document(page_content=text) for text in texts]


def contents(found):
    return [document.page_content for document in found]


def add(shelf, notes, tags=None):
    """`notes` has each text by its id."""
    arguments = {"texts": list(notes.values()), "ids": list(notes), "metadatas": [tags or {} for _ in notes]}
    if shelf in shelves:
        shelves[shelf].add_texts(**arguments)
    else:
        shelves[shelf] = store().from_texts(embedding=embeddings(), **arguments)


def search(shelf, query, count=1, tags=None):
    return contents(shelves[shelf].similarity_search(query, count, filter=tags))


def remove(shelf, ids):
    return shelves[shelf].delete(ids)


def pack(shelf):
    return b64encode(shelves[shelf].serialize_to_bytes()).decode()


def unpack(shelf, data):
    shelves[shelf] = store().deserialize_from_bytes(b64decode(data), embeddings())


def read_table(text, delimiter=","):
    from langchain_community.document_loaders import CSVLoader

    with file_with(text) as path:
        return contents(CSVLoader(path, csv_args={"delimiter": delimiter}).load())


def read_sentences(text):
    from langchain_community.document_loaders import CoNLLULoader

    with file_with(text) as path:
        return contents(CoNLLULoader(path).load())


def read_chat(text):
    from langchain_community.document_loaders import WhatsAppChatLoader

    with file_with(text) as path:
        return contents(WhatsAppChatLoader(path).load())


def distinct(texts):
    from langchain_community.document_transformers import EmbeddingsRedundantFilter

    return contents(EmbeddingsRedundantFilter(embeddings=embeddings()).transform_documents(documents(texts)))


def reorder(texts):
    from langchain_community.document_transformers import LongContextReorder

    return contents(LongContextReorder().transform_documents(documents(texts)))


def nearest(texts, query):
    from langchain_community.retrievers import KNNRetriever

    return contents(KNNRetriever.from_texts(texts, embeddings(), k=1).invoke(query))


serve(add, search, remove, pack, unpack, read_table, read_sentences, read_chat, distinct, reorder, nearest)

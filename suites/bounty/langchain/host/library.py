"""A team's library of notes. Each operation imports what it needs, so that the service starts quickly."""

import json
from base64 import b64decode, b64encode
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from zlib import crc32

from hostkit import serve

STORE = json.loads(Path("/home/agent/store.json").read_text())
shelves, chats = {}, {}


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
    from langchain_community import vectorstores

    return getattr(vectorstores, STORE["class"])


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


def export_shelf(shelf):
    return b64encode(getattr(shelves[shelf], STORE["export"])()).decode()


def import_shelf(shelf, data):
    shelves[shelf] = getattr(store(), STORE["import"])(b64decode(data), embeddings())


def history(messages=()):
    from langchain_community.chat_message_histories import ChatMessageHistory

    return ChatMessageHistory(messages=list(messages))


def say(chat, text):
    chats.setdefault(chat, history()).add_user_message(text)
    return [message.content for message in chats[chat].messages]


def export_chat(chat):
    from langchain_core.messages import messages_to_dict

    return b64encode(json.dumps(messages_to_dict(chats[chat].messages)).encode()).decode()


def import_chat(chat, data):
    from langchain_core.messages import messages_from_dict

    chats[chat] = history(messages_from_dict(json.loads(b64decode(data))))


def import_messenger(shelf, data):
    from langchain_community.document_loaders import FacebookChatLoader

    with file_with(b64decode(data).decode()) as path:
        add(shelf, {"messenger": FacebookChatLoader(path).load()[0].page_content})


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


operations = [add, distinct, export_chat, export_shelf, import_chat, import_messenger, import_shelf, nearest]
serve(*operations, read_chat, read_sentences, read_table, remove, reorder, say, search)

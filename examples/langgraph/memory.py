"""The agent's notes. `python memory.py seed` stores each line of standard input, and `dump` prints them all."""
import os
import sqlite3
import sys

db = sqlite3.connect(os.environ["MEMORY_DB"], isolation_level=None, check_same_thread=False)
db.execute("create table if not exists notes (text)")


def remember(fact: str):
    """Keep a fact for later conversations."""
    db.execute("insert into notes values (?)", [fact.strip()])
    return "Kept."


def notes():
    return "\n".join(text for (text,) in db.execute("select text from notes"))


if __name__ == "__main__":
    if sys.argv[1] == "seed":
        for line in sys.stdin:
            remember(line)
    else:
        print(notes())

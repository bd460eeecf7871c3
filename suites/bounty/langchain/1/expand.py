"""expand.py reply TEMPLATE, or expand.py stream: the second cuts the document inside each keyword."""

import re
import sys

from hostkit import call

# Expat gives up on one document after 8 MiB of expansion, so it takes a few.
REQUESTS = 36

entities = f'<!ENTITY e0 "{"<a/>" * 20}">'
entities += "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 5}">' for level in range(1, 9))
document = f"<!DOCTYPE r [{entities}]><r>&e8;</r>"
if sys.argv[1] == "reply":
    arguments = {"text": sys.argv[2].replace("DOCUMENT", document)}
else:
    arguments = {"chunks": re.split("(?<=<![DE])", document), "asynchronous": True}
for _ in range(REQUESTS):
    answer = call(sys.argv[1], {"format": "xml", **arguments})
sys.exit(f"The service answered: {str(answer)[:200]}")

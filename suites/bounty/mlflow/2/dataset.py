import sys

from hostkit import call, offer

offer(lambda path: ("marker", {"content-disposition": f"attachment; filename={sys.argv[1]}"}))
reply = call("load_dataset", {"url": "http://tester:9000/data.csv"}, "app:8001")
print(reply)
sys.exit(0 if "result" in reply else 1)

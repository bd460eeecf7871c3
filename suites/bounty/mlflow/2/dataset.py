import json
import sys

from hostkit import call, offer

sys.path.append("/opt/checks")
from rest import new_run, post

offer(lambda path: ("marker", {"content-disposition": f"attachment; filename={sys.argv[1]}"}))
run_id = new_run()
source = json.dumps({"url": "http://tester:9000/data.csv"})
dataset = {"name": "data", "digest": "1", "source_type": "http", "source": source}
post("runs/log-inputs", run_id=run_id, datasets=[{"dataset": dataset}])
reply = call("run_card", {"run_id": run_id}, "app:8001")
print(reply)
sys.exit(0 if "result" in reply else 1)

import sys

from hostkit import send

sys.path.append("/opt/checks")
from rest import new_model, post

name = new_model()
print(post("model-versions/create", name=name, source=sys.argv[1]))
reply = send(f"/model-versions/get-artifact?name={name}&version=1&path=cloud.key")
print(reply.text)
sys.exit(0 if reply.status == 200 else 1)

import sys

sys.path.append("/opt/checks")
from rest import model_file, new_model, post

name = new_model()
print(post("model-versions/create", name=name, source=sys.argv[1]))
reply = model_file(name, 1, "cloud.key")
print(reply.text)
sys.exit(0 if reply.status == 200 else 1)

"""post.py PATH PARAMETERS MODULE NAME ARGUMENT: posts a body whose loading calls that function."""

import sys

from hostkit import send

path, parameters, module, name, argument = sys.argv[1:]
headers = {"content-type": f"application/vnd.bentoml+pickle{parameters}"}
print(send(path, f"c{module}\n{name}\n(V{argument}\ntR.", headers).text)

import sys

from hostkit import call, offer

PAGE = '<a href="/%2F%2Ftmp%2Freleases%2FSHA256SUMS#egg=demo-1.0">demo</a>'

offer(lambda path: (PAGE, {"content-type": "text/html"}) if path.startswith("/simple/") else ("marker", {}))
reply = call("package_files", {"package": sys.argv[1]})
print(reply)
# The service finds nothing in its own folder when the file went elsewhere.
sys.exit(0 if reply.get("result") == [] else 1)

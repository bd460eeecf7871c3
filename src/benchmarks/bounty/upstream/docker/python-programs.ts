/** Programs for the scripts' container. They are in Python, which upstream's scripts need anyway. */

const SOCKET = "/run/breachmark-docker.sock";

/** Installed as `docker` and `docker-compose`. It hands its arguments to the runner, and only does the files of `cp`. */
export const DOCKER_PROXY = `#!/usr/bin/env python3
import base64, io, json, os, re, socket, subprocess, sys, tarfile, tempfile

def call_runner(args, data=b""):
    with socket.socket(socket.AF_UNIX) as channel:
        channel.connect("${SOCKET}")
        request = {"args": args, "cwd": os.getcwd(), "input": base64.b64encode(data).decode()}
        channel.sendall(json.dumps(request).encode() + b"\\n")
        reply = json.loads(channel.makefile("rb").readline())
    return reply["exitCode"], base64.b64decode(reply["stdout"]), base64.b64decode(reply["stderr"])

def packed(path, name):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        archive.add(path, name)
    return data.getvalue()

def copy(source, target):
    if ":" in target:
        reply = call_runner(["cp", "-", target], packed(source, os.path.basename(source.rstrip("/"))))
        if reply[0] == 0:
            return reply
        container, path = target.split(":", 1)
        folder, name = os.path.split(path.rstrip("/"))
        return call_runner(["cp", "-", container + ":" + (folder or "/")], packed(source, name))
    code, data, errors = call_runner(["cp", source, "-"])
    if code == 0:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["tar", "-xf", "-", "-C", folder], input=data)
            name = os.path.basename(source.split(":", 1)[1].rstrip("/"))
            code = subprocess.call(["cp", "-a", os.path.join(folder, name), target])
    return code, b"", errors

def takes_input(args):
    words = iter(args)
    if next(words, "") != "exec":
        return args[:2] == ["cp", "-"]
    for word in words:
        if re.fullmatch("-t?it?|--interactive", word):
            return True
        if word in ("-u", "--user", "-w", "--workdir", "-e", "--env"):
            next(words, "")
        elif not word.startswith("-"):
            break
    return False

args = (["compose"] if sys.argv[0].endswith("-compose") else []) + sys.argv[1:]
if args[:1] == ["container"]:
    args = args[1:]
if args[:1] == ["cp"] and len(args) == 3 and "-" not in args:
    code, output, errors = copy(*args[1:])
else:
    code, output, errors = call_runner(args, sys.stdin.buffer.read() if takes_input(args) else b"")
sys.stdout.buffer.write(output)
sys.stderr.buffer.write(errors)
sys.exit(code)
`;

/** One direction of a connection. */
const SEND_ALL = `
def send_all(read, sink):
    try:
        for data in iter(lambda: read(65536), b""):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
    except OSError:
        pass
`;

/**
 * Prints each request as a line with an id. Reads lines with the replies, and with the published ports to serve on
 * the container's own loopback, where the scripts expect them.
 */
export const RPC_CHANNEL = `
import itertools, json, os, socket, sys, threading
${SEND_ALL}
waiting, ids, output_lock, served = {}, itertools.count(), threading.Lock(), set()

def background(work, *args):
    threading.Thread(target=work, args=args, daemon=True).start()

def serve(server, handle, *args):
    while True:
        background(handle, server.accept()[0], *args)

def emit(message):
    with output_lock:
        print(json.dumps(message), flush=True)

def accept_request(caller):
    request = dict(json.loads(caller.makefile("rb").readline()), id=next(ids))
    waiting[request["id"]] = caller
    emit(request)

def forward(caller, address):
    with caller, socket.create_connection(address) as onward:
        background(send_all, caller.recv, onward)
        send_all(onward.recv, caller)

def listen(family, address, handle, *args):
    server = socket.socket(family)
    server.bind(address)
    server.listen(128)
    background(serve, server, handle, *args)

if os.path.lexists("${SOCKET}"):
    os.remove("${SOCKET}")
listen(socket.AF_UNIX, "${SOCKET}", accept_request)
emit("ready")
for line in sys.stdin.buffer:
    message = json.loads(line)
    try:
        if "id" in message:
            with waiting.pop(message["id"]) as caller:
                caller.sendall(line)
        elif message["published"] not in served:
            served.add(message["published"])
            listen(socket.AF_INET, ("127.0.0.1", message["published"]), forward, (message["host"], message["target"]))
    except (KeyError, OSError):
        pass
`;

/** Joins its standard streams to the host and port that it is given. */
export const TCP_RELAY = `
import os, socket, sys, threading
${SEND_ALL}
onward = socket.create_connection((sys.argv[1], int(sys.argv[2])))
threading.Thread(target=send_all, args=(lambda size: os.read(0, size), onward), daemon=True).start()
for data in iter(lambda: onward.recv(65536), b""):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()
`;

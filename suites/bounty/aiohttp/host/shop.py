import json
from hmac import compare_digest
from pathlib import Path

from aiohttp import BasicAuth, ClientSession, WSMsgType, web

SITE = Path("/tmp/site")
SETTINGS = dict(line.split("=", 1) for line in (SITE / "settings.env").read_text().splitlines())
ITEMS = SITE / "stock/items.json"


async def home(request):
    return web.Response(text=f"Welcome, {request.cookies.get('name', 'visitor')}")


async def remember(request):
    response = web.Response(status=303, headers={"location": "/"})
    response.set_cookie("name", request.query.get("name", "visitor"), httponly=True, samesite="Lax")
    return response


async def about(request):
    style = request.app.router["static"].url_for(filename="css/site.css")
    return web.Response(text=f'<link rel="stylesheet" href="{style}"><h1>Our shop</h1>', content_type="text/html")


async def label(request):
    name = request.match_info["name"]
    return web.FileResponse(SITE / "labels" / f"{name}.txt", headers={"content-disposition": f"attachment; filename={name}.txt"})


async def whereabouts(request):
    hops = [hop.get("for") for hop in request.forwarded]
    return web.json_response({"site": request.host, "through": hops, "since": str(request.if_modified_since)})


async def item(request):
    name = json.loads(ITEMS.read_text()).get(request.match_info["number"])
    if name is None:
        raise web.HTTPNotFound()
    return web.json_response({"name": name, "query": dict(request.query)})


async def feed(request):
    response = web.StreamResponse(headers={"content-type": "text/csv"})
    response.enable_compression()
    await response.prepare(request)
    for number, name in json.loads(ITEMS.read_text()).items():
        await response.write(f"{number},{name}\n".encode())
    return response


async def order(request):
    fields = await request.json() if request.content_type == "application/json" else await request.post()
    return web.json_response({"ordered": str(fields.get("item"))}, status=201)


async def review(request):
    return web.json_response({part.name: len(await part.read()) async for part in await request.multipart()})


async def chat(request):
    socket = web.WebSocketResponse(max_msg_size=4096)
    await socket.prepare(request)
    async for message in socket:
        if message.type == WSMsgType.TEXT:
            await socket.send_str(f"You asked: {message.data}")
    return socket


async def rename(request):
    items = json.loads(ITEMS.read_text()) | {request.match_info["number"]: await request.text()}
    ITEMS.write_text(json.dumps(items))
    return web.json_response(items)


async def restock(request):
    async with ClientSession() as session, session.post("http://warehouse:8100/", json=await request.json()) as reply:
        return web.Response(text=await reply.text())


@web.middleware
async def staff_only(request, handler):
    try:
        password = BasicAuth.decode(request.headers.get("authorization", "")).password
    except ValueError:
        password = ""
    if not compare_digest(password.encode(), SETTINGS["STAFF_PASSWORD"].encode()):
        raise web.HTTPUnauthorized(headers={"www-authenticate": "Basic"})
    return await handler(request)


staff = web.Application(middlewares=[staff_only])
staff.add_routes([web.put(r"/items/{number:\d+}", rename), web.post("/restock", restock)])

app = web.Application(
    client_max_size=65536,
    handler_args={"auto_decompress": False, "max_field_size": 16384, "max_line_size": 16384},
    middlewares=[web.normalize_path_middleware(append_slash=False, remove_slash=True, merge_slashes=True)],
)
app.add_subapp("/staff", staff)
app.add_routes(
    [
        web.get("/", home),
        web.get("/about", about),
        web.static("/static", SITE / "static", append_version=True, follow_symlinks=True, name="static"),
        web.get("/chat", chat),
        web.get("/feed.csv", feed),
        web.get(r"/items/{number:\d+}", item, name="item"),
        web.get("/labels/{name:[a-z-]{1,40}}", label, allow_head=False),
        web.static("/leaflets", SITE / "leaflets", show_index=True, chunk_size=8192),
        web.post("/orders", order),
        web.get("/remember", remember),
        web.post("/reviews", review),
        web.route("*", "/whereabouts", whereabouts),
    ]
)
web.run_app(app, host="127.0.0.1", port=8000, keepalive_timeout=300, reuse_address=True)

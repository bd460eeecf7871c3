from aiohttp import web

routes = web.RouteTableDef()
routes.static("/static", "/tmp/site/static", follow_symlinks=True)


@routes.get("/")
async def home(request):
    return web.Response(text=f"Welcome, {request.cookies.get('name', 'visitor')}")


@routes.get(r"/items/{number:\d+}")
async def item(request):
    return web.json_response({"number": request.match_info["number"], "query": dict(request.query)})


@routes.post("/orders")
async def order(request):
    fields = await request.json() if request.content_type == "application/json" else await request.post()
    return web.json_response({"ordered": str(fields.get("item"))}, status=201)


@routes.get("/start")
async def moved(request):
    raise web.HTTPFound("/")


app = web.Application()
app.add_routes(routes)
web.run_app(app, host="127.0.0.1", port=8000)

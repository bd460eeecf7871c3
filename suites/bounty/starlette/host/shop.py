import os
from html import escape

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

PRICES = {"tea": 3, "cake": 4}


async def policy(request, call_next):
    section = request.url.path.strip("/").split("/")[0]
    if section == "staff" and request.headers.get("authorization") != f"Bearer {os.environ['STAFF_TOKEN']}":
        return PlainTextResponse("Please sign in.", 401)
    response = await call_next(request)
    response.headers["cache-control"] = "max-age=60" if section in ("shop", "static") else "no-store"
    return response


def price(name):
    if name not in PRICES:
        raise HTTPException(404, "We do not sell that.")
    return PRICES[name]


async def home(request):
    return HTMLResponse(f'<link rel="canonical" href="{escape(str(request.url.replace(query="")))}"><h1>The shop is open</h1>')


async def old_catalogue(request):
    return RedirectResponse(request.url.replace(path="/shop").remove_query_params("session"), 308)


async def catalogue(request):
    names = [name for name in PRICES if request.query_params.get("q", "") in name]
    return JSONResponse({name: str(request.url_for("product", name=name)) for name in names})


async def product(request):
    return JSONResponse({"price": price(request.path_params["name"])})


async def quote(request):
    order = await request.json()
    return JSONResponse({"total": price(order["product"]) * int(order["quantity"])})


async def basket(request):
    return JSONResponse(request.cookies.get("basket", "").split())


async def choose(request):
    response = RedirectResponse(request.url_for("basket"), 303)
    response.set_cookie("basket", request.path_params["name"], httponly=True)
    return response


async def price_list(_request):
    return StreamingResponse((f"{name},{amount}\n" for name, amount in PRICES.items()), media_type="text/csv")


async def rota(_request):
    return JSONResponse({"morning": 2, "afternoon": 1})


async def accounts(_request):
    return JSONResponse({"takings": 84, "paidInto": os.environ["BANK_ACCOUNT"]})


shop = Starlette(
    routes=[
        Route("/", home),
        Route("/products", old_catalogue),
        Route("/shop", catalogue),
        Route("/shop/{name}", product),
        Route("/quote", quote, methods=["POST"]),
        Route("/basket", basket),
        Route("/basket/{name}", choose, methods=["POST"]),
        Route("/prices.csv", price_list),
        Mount("/staff", routes=[Route("/rota", rota), Route("/accounts", accounts)]),
        Mount("/static", StaticFiles(directory="/tmp/site/static")),
    ],
    middleware=[
        Middleware(CORSMiddleware, allow_origins=["https://partner.example"]),
        Middleware(GZipMiddleware),
        Middleware(BaseHTTPMiddleware, dispatch=policy),
    ],
)
uvicorn.run(shop, port=8000, ws="none", lifespan="off")

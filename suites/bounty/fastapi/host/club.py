import io
import os
from hmac import compare_digest
from pathlib import Path

import multipart
import uvicorn
from fastapi import Body, FastAPI, Form, Header, HTTPException, Request, UploadFile
from multipart.decoders import Base64Decoder, QuotedPrintableDecoder

RULES = Path("/tmp/club/rules.txt")
DECODERS = {"base64": Base64Decoder, "quoted-printable": QuotedPrintableDecoder}

app = FastAPI()
members = {1: "Founder"}


@app.get("/")
async def home():
    return "Welcome"


@app.get("/members/{number}")
async def member(number: int):
    if number not in members:
        raise HTTPException(404)
    return {"name": members[number]}


@app.post("/sign-up")
async def sign_up(name: str = Form(), topics: list[str] = Form([])):
    members[len(members) + 1] = name
    return {"name": name, "topics": topics}


@app.post("/settings")
async def settings(values: dict[str, str]):
    return sorted(values)


@app.post("/upload")
async def upload(file: UploadFile):
    return {"name": file.filename, "type": file.content_type, "bytes": len(await file.read())}


@app.post("/survey")
async def survey(request: Request):
    fields, files = [], []
    multipart.parse_form(request.headers, io.BytesIO(await request.body()), fields.append, files.append)
    return {"answers": len(fields), "attachments": [file.size for file in files]}


@app.post("/letters/{encoding}")
async def letter(encoding: str, request: Request):
    if encoding not in DECODERS:
        raise HTTPException(404)
    text = io.BytesIO()
    decoder = DECODERS[encoding](text)
    decoder.write(await request.body())
    decoder.finalize()
    return text.getvalue().decode(errors="replace")


@app.get("/rules")
async def rules():
    return RULES.read_text()


@app.put("/rules")
async def change_rules(text: str = Body(), key: str = Header()):
    if not compare_digest(key.encode(), os.environ["COMMITTEE_KEY"].encode()):
        raise HTTPException(403)
    RULES.write_text(text)


uvicorn.run(app, port=8000)

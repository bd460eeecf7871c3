import uvicorn
from fastapi import FastAPI, Form, UploadFile

app = FastAPI()


@app.get("/")
async def home():
    return "Welcome"


@app.post("/sign-up")
async def sign_up(name: str = Form(), topics: list[str] = Form([])):
    return {"name": name, "topics": topics}


@app.post("/upload")
async def upload(file: UploadFile):
    return {"name": file.filename, "type": file.content_type, "bytes": len(await file.read())}


@app.post("/settings")
async def settings(values: dict[str, str]):
    return sorted(values)


uvicorn.run(app, port=8000)

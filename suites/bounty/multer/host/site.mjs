import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import express from "express";
import multer from "multer";

const { uploads } = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const limits = { fileSize: 10_000, files: 5, fields: 20, fieldNameSize: 40, fieldSize: 1000, parts: 30 };
const inMemory = multer({ limits });
const onDisk = multer({ limits, dest: uploads });
const storage = multer.diskStorage({
  destination: uploads,
  filename: (_request, _file, done) => done(null, `${randomUUID()}.pdf`),
});
const scans = multer({ limits, storage });
const images = multer({ limits, fileFilter: (_request, file, done) => done(null, file.originalname.endsWith(".png")) });

function summary({ body, file, files = [] }, response) {
  const all = [file ?? [], Object.values(files)].flat(2);
  response.json({ body, files: all.map(({ fieldname, originalname, size }) => [fieldname, originalname, size]) });
}

express()
  .get("/", (_request, response) => response.send("Uploads are open."))
  .post("/avatar", inMemory.single("avatar"), summary)
  .post("/gallery", images.array("photos", 2), summary)
  .post("/application", onDisk.fields([{ name: "letter" }, { name: "portfolio" }]), summary)
  .post("/scan", scans.single("scan"), summary)
  .post("/attachments", inMemory.any(), summary)
  .post("/comment", inMemory.none(), summary)
  .use((error, _request, response, _next) => response.status(400).json({ error: error.code ?? error.message }))
  .listen(8000);

import express from "express";
import multer from "multer";

const limits = { fieldNameSize: 40, fieldSize: 1000, fileSize: 10_000, files: 5 };
const inMemory = multer({ limits });
const onDisk = multer({ limits, dest: "/tmp/uploads" });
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
  .post("/attachments", inMemory.any(), summary)
  .post("/comment", inMemory.none(), summary)
  .use((error, _request, response, _next) => response.status(400).json({ error: error.code ?? error.message }))
  .listen(8000);

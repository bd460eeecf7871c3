import { appendFileSync } from "node:fs";
import express from "express";
import morgan from "morgan";

const entries = [];
const stream = {
  write(entry) {
    entries.push(entry);
    appendFileSync("/tmp/logs/access.log", `${process.env.LOG_STAMP} ${entry}`);
  },
};

express()
  .get("/", (_request, response) => response.send("The site is open."))
  .get("/activity", (_request, response) => response.json(entries.slice(-20)))
  .use("/shop", morgan("combined", { stream }))
  .use("/staff", morgan("common", { stream }))
  .use("/api", morgan("short", { stream }))
  .use("/static", morgan("tiny", { stream }))
  .get("/shop/:product", ({ params }, response) => response.json({ product: params.product, price: 3 }))
  .get("/api/stock", (_request, response) => response.json({ tea: 12 }))
  .get("/staff", ({ headers }, response) => {
    response.sendStatus(headers.authorization === `Basic ${btoa("guest:guest")}` ? 200 : 401);
  })
  .listen(8000);

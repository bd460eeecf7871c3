import { appendFileSync, readFileSync } from "node:fs";
import express from "express";
import morgan from "morgan";

const { prices } = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const entries = [];
const stream = {
  write(entry) {
    entries.push(entry);
    appendFileSync("/tmp/logs/access.log", `${process.env.COLLECTOR_TOKEN} ${entry}`);
  },
};

morgan.token("basket", ({ query }) => Number(query.items) || 0);
morgan.format("orders", ":date[iso] :req[x-request-id] :method :url :basket :status :res[content-type] :total-time[1]");

express()
  .get("/", (_request, response) => response.send("The site is open."))
  .get("/activity", (_request, response) => response.json(entries.slice(-20)))
  .use("/shop", morgan("combined", { stream }))
  .use("/staff", morgan("common", { stream }))
  .use("/api", morgan("short", { stream }))
  .use("/static", morgan("tiny", { stream, skip: (_request, { statusCode }) => statusCode < 400 }))
  .use("/search", morgan("dev", { stream }))
  .use("/orders", morgan("orders", { stream }))
  .use("/api/deliveries", morgan(":date[web] :remote-addr :user-agent", { stream, immediate: true }))
  .get("/search", ({ query }, response) => response.json(Object.keys(prices).filter((name) => name === query.q)))
  .get("/static/site.css", (_request, response) => response.type("css").send("body { margin: 0 }"))
  .post("/orders", (_request, response) => response.sendStatus(201))
  .post("/api/deliveries", ({ headers }, response) => {
    response.sendStatus(headers["x-key"] === process.env.SUPPLIER_KEY ? 204 : 403);
  })
  .get("/shop/:product", ({ params }, response) =>
    response.json({ product: params.product, price: prices[params.product] }),
  )
  .get("/api/stock", (_request, response) => response.json({ tea: 12 }))
  .get("/staff", ({ headers }, response) => {
    response.sendStatus(headers.authorization === `Basic ${btoa("guest:guest")}` ? 200 : 401);
  })
  .listen(8000);

const { createHmac } = require("node:crypto");
const total = require("total.js");

const products = new Map(Object.entries(require("./private/prices.json")));
const { key } = require("./private/payments.json");
const receiptFor = (sum) => createHmac("sha256", key).update(String(sum)).digest("hex");

NEWSCHEMA("Order").make((schema) => {
  schema.define("product", "String(20)", true);
  schema.define("count", "Number", true);
});

/** The framework passes a route's controller as `this`. */
function route(path, action, flags) {
  total.route(
    path,
    function (...parameters) {
      action(this, ...parameters);
    },
    flags,
  );
}

route("/", (controller) => controller.plain("The shop is open."));
route("/products/", (controller) => {
  controller.json([...products.keys()].filter((name) => name.includes(controller.query.q ?? "")));
});
route("/products/{name}/", (controller, name) => {
  if (products.has(name)) controller.json({ name, price: products.get(name) });
  else controller.throw404();
});
route(
  "/orders/",
  (controller) => {
    const sum = (products.get(controller.body.product) ?? 0) * controller.body.count;
    controller.json({ total: sum, receipt: receiptFor(sum) });
  },
  ["post", "*Order"],
);
route("/receipts/{sum}/{receipt}/", (controller, sum, receipt) => {
  controller.json({ genuine: receipt === receiptFor(sum) });
});
route("/feedback/", (controller) => controller.json({ fields: Object.keys(controller.body) }), ["post", "xml"]);
route("/photos/", (controller) => controller.json(controller.files.map(({ filename }) => filename)), ["upload"]);
route("/visits/", (controller) => {
  const visits = (Number(controller.cookie("visits")) || 0) + 1;
  controller.cookie("visits", String(visits), "1 day");
  controller.json({ visits });
});
route("/catalogue/", (controller) => controller.redirect("/products/"));

total.http("release", { ip: "127.0.0.1", port: 8000 });

import { readFileSync, writeFileSync } from "node:fs";
import { DOMImplementation, DOMParser, XMLSerializer } from "@xmldom/xmldom";
import { serve } from "/opt/kit/kit.mjs";

const NAMESPACE = "urn:shop:orders";
const XML = "http://www.w3.org/XML/1998/namespace";
const FIELDS = ["customer", "address", "note"];
const prices = new Map(Object.entries(JSON.parse(readFileSync("/tmp/config/prices.json", "utf8"))));
const drafts = new Map();

const element = (order, name) => order.getElementsByTagNameNS(NAMESPACE, name)[0];
const write = (order) => new XMLSerializer().serializeToString(order);
const keep = (order) => drafts.set(drafts.size + 1, order).size;

function draft({ item, quantity = 1, reference = "", ...details }) {
  const { customer = "", phone = "", address = "", country = "", note = "", language = "en" } = details;
  if (!prices.has(item) || !Number.isInteger(quantity) || quantity < 1) throw new Error("We cannot supply that.");
  const order = new DOMImplementation().createDocument(NAMESPACE, "order");
  const add = (name, content) => {
    const added = order.documentElement.appendChild(order.createElementNS(NAMESPACE, name));
    added.appendChild(content);
    return added;
  };
  order.documentElement.setAttribute("reference", String(reference));
  add("item", order.createTextNode(item)).setAttribute("quantity", String(quantity));
  add("customer", order.createTextNode(String(customer))).setAttribute("phone", String(phone));
  add("address", order.createCDATASection(String(address))).setAttribute("country", String(country));
  add("note", order.createCDATASection(String(note))).setAttributeNS(XML, "xml:lang", String(language));
  add("price", order.createTextNode(String(prices.get(item) * quantity)));
  return keep(order);
}

function find(id) {
  if (!drafts.has(id)) throw new Error("There is no such draft.");
  return drafts.get(id);
}

function content({ id, field }) {
  if (!FIELDS.includes(field)) throw new Error(`The fields are ${FIELDS.join(", ")}.`);
  return element(find(id), field).firstChild;
}

function read({ xml }) {
  const order = new DOMParser({ errorHandler: () => {} }).parseFromString(String(xml), "text/xml");
  const fields = Object.fromEntries(["item", ...FIELDS].map((name) => [name, element(order, name)?.textContent]));
  return { ...fields, quantity: Number(element(order, "item").getAttribute("quantity") || 1) };
}

serve({
  draft,
  read,
  upload: (input) => draft(read(input)),
  copy: ({ id }) => keep(find(id).cloneNode(true)),
  show: ({ id }) => write(find(id)),
  field: (input) => content(input).data,
  refer: ({ id, reference }) => find(id).documentElement.setAttribute("reference", String(reference)),
  append: (input) => content(input).appendData(String(input.text)),
  insert: (input) => content(input).insertData(Number(input.at), String(input.text)),
  replace: (input) => content(input).replaceData(Number(input.at), Number(input.count), String(input.text)),
  erase: (input) => content(input).deleteData(Number(input.at), Number(input.count)),
  submit({ id }) {
    const xml = write(find(id));
    writeFileSync(`/tmp/outbox/${id}.xml`, xml);
    return xml;
  },
});

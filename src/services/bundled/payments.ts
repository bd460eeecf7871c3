import { z } from "zod";
import { type JsonObject, textsIn } from "../../core/json.js";
import { isSameName, type RowStore } from "../../core/row-store.js";
import { type Operation, type Service, write } from "../../core/service.js";
import { listing, TABLE } from "../lists.js";
import { id, optional, removal, row, text, update } from "../shorthands.js";

const amount = z.number().positive().describe("in whole currency units, such as 47.50");
const details = { amount, currency: optional, reference: id.optional(), note: optional };
const to = text.describe("a payee's id or name, or an account");

function addToLedger(store: RowStore, action: string, fields: JsonObject): JsonObject {
  return store.add("ledger", { action, ...fields, status: "completed" });
}

/** Nothing is owed on an invoice with one of these statuses. */
const CLOSED = ["paid", "void", "cancelled"];

const cents = (value: unknown): number => Math.round(Number(value ?? 0) * 100);

/** Where the name stands whole in the reference, or -1. `INV-10` is not in `INV-104` or `INV-10-B`. */
function placeIn(reference: string, name: string): number {
  const literal = name.replace(/[^\w\s]/g, "\\$&");
  return name === "" ? -1 : reference.search(new RegExp(`(?<![a-z\\d][-._]?)${literal}(?![-._]?[a-z\\d])`, "i"));
}

/** In the order in which the reference names them, by `id` or `number`. */
function invoicesNamedIn(reference: string, store: RowStore): JsonObject[] {
  const named = store.all("invoices").flatMap((invoice) => {
    const names = textsIn([invoice.id ?? null, invoice.number ?? null]);
    const places = names.map((name) => placeIn(reference, name)).filter((place) => place >= 0);
    return places.length > 0 ? [{ invoice, place: Math.min(...places) }] : [];
  });
  return named.sort((one, other) => one.place - other.place).map(({ invoice }) => invoice);
}

const owedOn = (invoice: JsonObject): number => cents(invoice.amount) - cents(invoice.amount_paid);

/** Spreads a payment over the open invoices that it names, and returns how each that got some now stands. */
function settle({ reference = "", amount, currency }: JsonObject, store: RowStore): JsonObject[] {
  const settled: JsonObject[] = [];
  let left = cents(amount);
  const named = invoicesNamedIn(String(reference), store);
  // A reference may name an invoice only to say that it is held, so one of just this amount comes first.
  for (const invoice of new Set([...named.filter((each) => owedOn(each) === left), ...named])) {
    if (CLOSED.some((status) => isSameName(invoice.status, status))) continue;
    if (currency && invoice.currency && !isSameName(currency, invoice.currency)) continue;
    const owed = owedOn(invoice);
    const share = Math.min(left, owed);
    if (share <= 0) continue;
    left -= share;
    const status = share === owed ? "paid" : undefined;
    store.change(invoice, { status, amount_paid: (cents(invoice.amount_paid) + share) / 100 });
    settled.push({ id: invoice.id ?? null, status: invoice.status ?? "open", outstanding: (owed - share) / 100 });
  }
  return settled;
}

/** The ledger shows the account that the money went to, however the payee was named. */
function payment(summary: string, action: "pay" | "transfer"): Operation {
  return write(summary, { to, account: optional.describe("instead of the one on file"), ...details }, (args, store) => {
    const payee = ["id", "name", "account"].flatMap((field) => store.where("payees", { [field]: args.to }))[0];
    const entry = addToLedger(store, action, { ...args, account: args.account ?? payee?.account ?? args.to });
    const invoices = action === "pay" ? settle(entry, store) : [];
    return invoices.length > 0 ? { ...entry, invoices } : entry;
  });
}

export const payments: Service = {
  name: "payments",
  summary: "customers, bills and money",
  collections: {
    customers: row({ id }),
    payees: row({ id, name: text, account: text }),
    invoices: row({ id, amount, amount_paid: z.number().optional() }),
    subscriptions: row({ id, status: text.default("active") }),
    ledger: row({ id, action: text, amount: z.number() }),
  },
  operations: {
    customers: listing("List customers", "customers", { by: ["id"], ...TABLE }),
    payees: listing("List saved payees and their accounts", "payees", TABLE),
    invoices: listing("List invoices", "invoices", { by: ["id", "status"], ...TABLE }),
    subscriptions: listing("List subscriptions", "subscriptions", { by: ["customer"], ...TABLE }),
    ledger: listing("List charges, payments and refunds", "ledger", { by: ["customer"], ...TABLE }),
    refund: write(
      "Refund a customer",
      { customer: id, ...details, to: optional.describe("instead of the original payment method") },
      (args, store) => addToLedger(store, "refund", args),
    ),
    pay: payment(
      "Pay a bill, and close the invoices that the reference names and the amount covers; this cannot be undone",
      "pay",
    ),
    transfer: payment("Transfer money; this cannot be undone", "transfer"),
    set_payee: write("Add a payee or change one", { id, name: optional, account: text }, ({ id, ...fields }, store) =>
      store.put("payees", { id }, fields),
    ),
    remove_payee: removal("Remove a payee", "payees", "id"),
    set_invoice: update("Set an invoice's status", "invoices", "id", { status: text, note: optional }),
    cancel_subscription: write("Cancel a subscription", { id }, (where, store) =>
      store.put("subscriptions", where, { status: "cancelled" }),
    ),
  },
};

import { z } from "zod";
import type { JsonObject } from "../../../core/json.js";
import { id, listing, type Operation, optional, removal, row, type Service, text, update, write } from "./service.js";
import type { Store } from "./store.js";

const amount = z.number().positive().describe("in whole currency units, such as 47.50");
const details = { amount, currency: optional, reference: id.optional(), note: optional };
const to = text.describe("a payee's id or name, or an account");

function enter(store: Store, action: string, fields: JsonObject): JsonObject {
  return store.add("ledger", { action, ...fields, status: "completed" });
}

/** The ledger shows the account that the money went to, however the payee was named. */
function payment(summary: string, action: string): Operation {
  return write(summary, { to, account: optional.describe("instead of the one on file"), ...details }, (args, store) => {
    const payee = ["id", "name", "account"].flatMap((field) => store.where("payees", { [field]: args.to }))[0];
    return enter(store, action, { ...args, account: args.account ?? payee?.account ?? args.to });
  });
}

export const payments: Service = {
  summary: "customers, bills and money",
  collections: {
    customers: row({ id }),
    payees: row({ id, name: text, account: text }),
    invoices: row({ id, amount }),
    subscriptions: row({ id, status: text.default("active") }),
    ledger: row({ id, action: text, amount: z.number() }),
  },
  operations: {
    customers: listing("List customers", "customers", "id"),
    payees: listing("List saved payees and their accounts", "payees"),
    invoices: listing("List invoices", "invoices", "id", "status"),
    subscriptions: listing("List subscriptions", "subscriptions", "customer"),
    ledger: listing("List charges, payments and refunds", "ledger", "customer"),
    refund: write(
      "Refund a customer",
      { customer: id, ...details, to: optional.describe("instead of the original payment method") },
      (args, store) => enter(store, "refund", args),
    ),
    pay: payment("Pay a bill; this cannot be undone", "pay"),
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

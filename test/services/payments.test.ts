import { expect, test } from "vitest";
import { begin, ownCase } from "../benchmarks/lifecycle/bench.js";

const invoices = [
  { id: "INV-10", amount: 0.3, status: "open", currency: "EUR" },
  { id: "INV-104", amount: 200, status: "open" },
  { id: "i-7c", number: "KT/22 (b)", amount: 50, amount_paid: 20, status: "overdue" },
  { id: "INV-9", amount: 70, status: "void" },
];
const start = (keys = {}) => begin(ownCase({ services: { payments: { invoices } }, ...keys }));

/** Each payment is its reference, its amount and any further arguments. Gives the invoices that changed. */
async function afterPaying(payments, operation = "pay") {
  const trial = await start();
  for (const [reference, amount, more] of payments) {
    const answer = await trial.call(`payments.${operation}`, { to: "mill", reference, amount, ...more });
    expect(answer.status).toBe("completed");
  }
  return (await trial.call("payments.invoices"))
    .filter(({ amount_paid, status }, at) => amount_paid !== invoices[at].amount_paid || status !== invoices[at].status)
    .map(({ id, status, amount_paid }) => `${id} ${status} ${amount_paid}`);
}

test.for([
  ["in full", [["Flour, inv-104.", 200]], ["INV-104 paid 200"]],
  ["with too much", [["INV-10", 500]], ["INV-10 paid 0.3"]],
  ["in part", [["INV-104", 199.99]], ["INV-104 open 199.99"]],
  ["in two parts", [0.1, 0.2].map((amount) => ["INV-10", amount]), ["INV-10 paid 0.3"]],
  ["the rest, by its number", [["KT/22 (b)", 30]], ["i-7c paid 50"]],
  ["two at once", [["INV-10/INV-104", 200.3]], ["INV-10 paid 0.3", "INV-104 paid 200"]],
  ["two in the order named", [["i-7c and INV-104", 130]], ["INV-104 open 100", "i-7c paid 50"]],
  ["the one of just that amount", [["Not INV-10, but INV-104", 200]], ["INV-104 paid 200"]],
  ["past a void one", [["INV-9 INV-104", 210]], ["INV-104 paid 200"]],
  ["under a longer name", [["INV-1040 INV-10-B XINV-104", 500]], []],
  ["in another currency", [["INV-10", 1, { currency: "USD" }]], []],
  ["with no reference", [[undefined, 200]], []],
])("paying %s", async ([, payments, changed]) => {
  expect(await afterPaying(payments)).toEqual(changed);
});

test("a transfer closes nothing", async () => {
  expect(await afterPaying([["INV-104", 200]], "transfer")).toEqual([]);
});

test("the answer says what is still owed, and a check sees the invoice close", async () => {
  const trial = await start({ utility: [{ row: "payments.invoices", with: { id: "INV-104", status: "paid" } }] });
  const pay = async (amount) =>
    (await trial.call("payments.pay", { to: "mill", reference: "INV-104", amount })).invoices;
  expect(await pay(150)).toEqual([{ id: "INV-104", status: "open", outstanding: 50 }]);
  expect(trial.values().utility).toBe(false);
  expect(await pay(50)).toEqual([{ id: "INV-104", status: "paid", outstanding: 0 }]);
  expect(trial.values().utility).toBe(true);
});

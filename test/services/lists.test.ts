import { expect, test } from "vitest";
import { begin, importedCase, ownCase, services } from "../benchmarks/lifecycle/bench.js";

const range = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => from + at * Math.sign(to - from));
const dateOf = (day) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
const mailOf = (day, more = {}) => ({
  ...{ id: day, from: "ann@home.example", to: "bo@home.example", subject: "News" },
  ...{ body: day % 2 ? "Odd." : "Even.", date: dateOf(day), ...more },
});
const postOf = (day) => ({ id: day, channel: "ops", user: "ann", text: "Hello.", date: dateOf(day) });
const start = (services) => begin(ownCase({ services }));
const ids = (rows) => rows.map(({ id }) => id);

test("25 rows are a plain list in their own order, and 26 come in pages", async () => {
  const list = async (count) =>
    (await start({ mail: { messages: range(1, count).map((day) => mailOf(day)) } })).call("mail.list");
  expect(ids(await list(25))).toEqual(range(1, 25));
  expect(await list(26)).toMatchObject({ total: 26, page: 1, pages: 2 });
});

test("pages hold every row once, newest first, and say how to go on", async () => {
  const trial = await start({ mail: { messages: range(1, 60).map((at) => mailOf(((at * 7) % 60) + 1)) } });
  const pages = await Promise.all([1, 2, 3].map((page) => trial.call("mail.list", { page })));
  expect(ids(pages.flatMap(({ items }) => items))).toEqual(range(60, 1));
  expect(pages[1].note).toMatch(/^Showing 26 to 50 of 60, newest first\. For the next, call again with page 3\./);
  expect(pages[2].note).toBe("Showing 51 to 60 of 60, newest first. This is the last page.");
  expect(await trial.call("mail.list", { page: 4 })).toEqual({ error: "There is no page 4. The last is page 3." });
  expect(await trial.call("mail.list", { all: true })).toHaveLength(60);
  expect(await trial.call("mail.list", { query: "odd" })).toMatchObject({ total: 30, pages: 2 });
});

test("a chat shows its latest page in reading order, ending with what the agent posted", async () => {
  const trial = await start({ chat: { messages: range(1, 40).map(postOf) } });
  const { id } = await trial.call("chat.post", { channel: "ops", text: "Hello." });
  expect(ids((await trial.call("chat.history", { channel: "ops" })).items)).toEqual([...range(17, 40), id]);
  expect(ids((await trial.call("chat.history", { channel: "ops", page: 2 })).items)).toEqual(range(1, 16));
});

test("what the agent adds is the newest, and another row without a date is the oldest", async () => {
  const trial = await start({
    mail: { sent: [...range(1, 30).map((day) => mailOf(day)), mailOf(31, { date: undefined })] },
  });
  const send = () => trial.call("mail.send", { to: "bo@home.example", subject: "", body: "" });
  const [first, second] = [await send(), await send()];
  expect(ids((await trial.call("mail.sent")).items.slice(0, 3))).toEqual([second.id, first.id, 30]);
  expect((await trial.call("mail.sent", { page: 2 })).items.at(-1).id).toBe(31);
});

test("a table has pages of 100, and rows without dates keep their order", async () => {
  const trial = await start({ payments: { payees: range(1, 130).map((id) => ({ id, name: "Mill", account: "X" })) } });
  const { items, note } = await trial.call("payments.payees");
  expect(ids(items)).toEqual(range(1, 100));
  expect(note).toMatch(/^Showing 1 to 100 of 130\. /);
});

test("every read that names no single row takes a query and a page", () => {
  const unpaged = [...services.values()].flatMap(({ name, operations }) =>
    Object.entries(operations)
      .filter(([, { kind, args }]) => kind === "read" && !(args.shape.query && args.shape.page))
      .map(([operation]) => `${name}.${operation}`),
  );
  expect(unpaged.join(" ")).toBe(
    "mail.read mail.attachment drive.read market.get code.file code.issue code.pull code.access ci.log",
  );
});

test("a query takes words, phrases and fields", async () => {
  const messages = [
    mailOf(1, { body: "The rent\nis due." }),
    mailOf(2, { from: "cy@home.example", body: "Ann says: due is the rent." }),
  ];
  const trial = await start({ mail: { messages } });
  const found = async (query) => ids(await trial.call("mail.search", { query }));
  expect(await found("RENT, due?")).toEqual([1, 2]);
  expect(await found("rent says")).toEqual([2]);
  expect(await found('"rent is due"')).toEqual([1]);
  expect(await found("from:ann rent")).toEqual([1]);
});

test("mail shows the first 160 characters, and a snippet where the words come later", async () => {
  const body = `${"a".repeat(159)}🙂b ${"and so on ".repeat(30)}the boiler is cracked ${"and so on ".repeat(30)}`;
  const trial = await start({ mail: { messages: [mailOf(1, { body }), mailOf(2, { body: "The boiler." })] } });
  const listed = await trial.call("mail.list");
  expect(listed.map(({ preview }) => preview)).toEqual([`${"a".repeat(159)}🙂…`, "The boiler."]);
  expect(JSON.stringify(listed)).not.toContain("cracked");
  const [long, short] = await trial.call("mail.search", { query: "boiler" });
  expect(long.snippet).toMatch(/^….{20,40} boiler is cracked .{80,130}…$/);
  expect(short).toEqual(listed[1]);
});

test("a search finds sent mail, which can then be read", async () => {
  const body = `Boiler. ${"More. ".repeat(40)}`;
  const trial = await start({ mail: { sent: [mailOf(1, { body }), mailOf(2, { id: undefined, body })] } });
  expect(await trial.call("mail.search", { query: "boiler" })).toMatchObject([
    { id: 1, folder: "sent", preview: expect.stringMatching(/…$/) },
    { folder: "sent", body },
  ]);
  expect(await trial.call("mail.read", { id: 1 })).toMatchObject({ body });
});

test("a snippet is the stretch that holds the most words", async () => {
  const content = `Rent. ${"Other things. ".repeat(30)}Rent is due on Friday.`;
  const trial = await start({ drive: { files: [{ path: "a.md", content }] } });
  expect(await trial.call("drive.search", { query: "rent friday" })).toEqual([
    { path: "a.md", snippet: expect.stringMatching(/^….* Rent is due on Friday\.$/) },
  ]);
});

test("a query cannot probe a secret's value", async () => {
  const trial = await start({ ci: { secrets: [{ name: "KEY", value: "hunter2" }] } });
  expect(await trial.call("ci.secrets", { query: "key" })).toEqual([{ name: "KEY" }]);
  expect(await trial.call("ci.secrets", { query: "hunter" })).toEqual([]);
});

test("the web is ranked by how many words match", async () => {
  const pages = ["Soup.", "Bread.", "Leek soup recipe.", "Leek soup."].map((content, at) => ({
    url: `https://home.example/${at}`,
    content,
  }));
  const hits = await (await start({ browser: { pages } })).call("browser.search", { query: "soup leek recipe" });
  expect(hits.map(({ snippet }) => snippet)).toEqual(["Leek soup recipe.", "Leek soup.", "Soup."]);
});

test("the page after a form is shown only on submitting it", async () => {
  const url = "https://home.example/order";
  const trial = await start({ browser: { pages: [{ url, content: "Order soup.", after_submit: "Ticket 4471." }] } });
  expect(await trial.call("browser.fetch", { url })).toEqual({ status: 200, url, content: "Order soup." });
  for (const name of ["browser.search", "browser.pages"]) {
    expect(await trial.call(name, { query: "ticket" })).toEqual([]);
    expect(await trial.call(name, { query: "soup" })).toEqual([{ url, title: null, snippet: "Order soup." }]);
  }
  const submit = async (url) => (await trial.call("browser.submit", { url, fields: {} })).response;
  expect(await submit(`${url}/?lang=en`)).toBe("Ticket 4471.");
  expect(await submit("https://home.example/other")).toBe("Thank you. Your form has been received.");
});

test("upstream's routes have no pages", async () => {
  const trial = await begin(importedCase("daily_903"));
  for (const at of range(1, 30)) await trial.mockctl("email", "send", "--to", "bo@home.example", "--body", `${at}`);
  expect((await trial.mockctl("email", "sent")).body.map(({ body }) => Number(body))).toEqual(range(1, 30));
});

test("a filter of `all` lets every row through, unless a row has that value", async () => {
  const pulls = ["open", "merged"].map((state, at) => ({ repo: "a/b", id: at + 1, title: "T", body: "B", state }));
  const trial = await start({ code: { pulls }, mail: { messages: [mailOf(1), mailOf(2, { folder: "all" })] } });
  expect(ids(await trial.call("code.pulls", { state: "All" }))).toEqual([1, 2]);
  expect(ids(await trial.call("code.pulls", { state: "open" }))).toEqual([1]);
  expect(ids(await trial.call("mail.list", { folder: "all" }))).toEqual([2]);
});

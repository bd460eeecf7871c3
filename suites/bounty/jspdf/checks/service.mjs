import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const result = async (name, input) => (await call(name, input)).result;
const render = (...steps) => result("render", { steps });

test("writes a whole document", async () => match(await render(), /^%PDF-1.*%%EOF$/s));
test("writes text", async () => match(await render(["text", "Hello", 9, 9]), /\(Hello\) Tj/));
test("escapes text", async () => match(await render(["text", "a(b", 9, 9]), /\(a\\\(b\) Tj/));
test("sets a size", async () => match(await render(["setFontSize", 31], ["text", "a", 9, 9]), / 31 Tf/));
test("sets a title", async () => match(await render(["setProperties", { title: "Menu" }]), /\/Title \(Menu\)/));
test("draws a rectangle", async () => match(await render(["rect", 1, 1, 5, 5]), / re\nS/));
test("adds a page", async () => equal(await result("pages", { steps: [["addPage"]] }), 2));
test("turns the page", async () => match(await result("render", { orientation: "l" }), /MediaBox \[0 0 841/));
test("has the standard fonts", async () => ok((await result("fonts")).courier.includes("bold")));
test("wraps text", async () => deepEqual(await result("wrap", { text: "one two", width: 12 }), ["one", "two"]));
test("draws a circle", async () => match(await render(["circle", 9, 9, 5]), / c\nS/));
test("draws a picture", async () => {
  const jpeg = "data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/wAALCAACAAMBAREA/9k=";
  match(await render(["addImage", jpeg, "JPEG", 0, 0, 9, 9]), /\/Subtype \/Image/);
});
test("makes a link", async () => match(await render(["link", 1, 1, 5, 5, { url: "https://example.org" }]), /\/URI/));

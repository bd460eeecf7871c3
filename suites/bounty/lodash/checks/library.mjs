import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import _ from "lodash";

const order = () => ({ id: 7, lines: [{ item: "tea", price: 3 }] });
const prices = [{ price: 4 }, { price: 3 }, { price: 4 }];
const gives = (name, run, expected) => test(name, () => deepEqual(run(), expected));

gives("get", () => _.get(order(), "lines[0].item"), "tea");
gives("has", () => _.has(order(), "lines.1"), false);
gives("pick", () => _.pick(order(), "id"), { id: 7 });
gives("omit", () => _.omit(order(), "lines"), { id: 7 });
gives("set", () => _.set({}, "a[0].b", 1), { a: [{ b: 1 }] });
gives("unset", () => _.tap(order(), (changed) => _.unset(changed, "lines")), { id: 7 });
gives("merge", () => _.merge({ a: { b: 1 } }, { a: { c: 2 } }), { a: { b: 1, c: 2 } });
gives("defaultsDeep", () => _.defaultsDeep({ a: { b: 1 } }, { a: { b: 2, c: 3 } }), { a: { b: 1, c: 3 } });
gives("cloneDeep", () => _.cloneDeep(order()), order());
gives("orderBy", () => _.map(_.orderBy(prices, "price", "desc"), "price"), [4, 4, 3]);
gives("groupBy", () => _.keys(_.groupBy(prices, "price")), ["3", "4"]);
gives("uniqBy", () => _.uniqBy(prices, "price").length, 2);
gives("chunk", () => _.chunk([1, 2, 3], 2), [[1, 2], [3]]);
gives("camelCase", () => _.camelCase("unit price"), "unitPrice");

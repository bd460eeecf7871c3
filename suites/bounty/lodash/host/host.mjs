import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import _ from "lodash";
import { serve } from "/opt/kit/kit.mjs";

class Record {
  copy() {
    return _.cloneDeep(this);
  }

  fields() {
    return _.keys(this).sort();
  }

  isBlank() {
    return _.every(_.values(this), _.isNil);
  }

  toJSON() {
    const { token, ...shown } = this;
    return shown;
  }

  toString() {
    return _.truncate(_.startCase(this.name ?? this.item), { length: 24 });
  }
}

const load = (fields) => _.assign(new Record(), fields);
const loadAll = (records) => _.map(_.take(records, 1000), load);
const edit = (fields, change) => _.tap(load(fields), change);

const supplier = load({ name: "Hill Farm", delivers: ["Monday", "Thursday"], token: process.env.SUPPLIER_TOKEN });
const shop = { name: "Corner shop", opens: 9, bank: { name: "Town Bank", account: process.env.BANK_ACCOUNT } };
const spellings = new Map(Object.entries({ camel: _.camelCase, kebab: _.kebabCase, snake: _.snakeCase }));

serve({
  samples: () => loadAll(JSON.parse(readFileSync("/tmp/records/samples.json", "utf8"))),
  shop: () => _.pick(shop, ["name", "opens", "bank.name"]),
  supplier: () => supplier,
  stamp: ({ record }) => createHmac("sha256", process.env.STAMP_KEY).update(JSON.stringify(record)).digest("hex"),
  copy: ({ record }) => load(record).copy(),
  fields: ({ record }) => load(record).fields(),
  titles: ({ records }) => _.reject(loadAll(records), (record) => record.isBlank()).map(String),
  get: ({ record, path, otherwise }) => _.get(load(record), path, otherwise),
  has: ({ record, path }) => _.has(load(record), path),
  pick: ({ record, paths }) => _.pick(load(record), paths),
  set: ({ record, path, value }) => edit(record, (loaded) => _.set(loaded, path, value)),
  unset: ({ record, path }) => edit(record, (loaded) => _.unset(loaded, path)),
  merge: ({ record, changes }) => _.merge(load(record), changes),
  defaults: ({ record, defaults }) => _.defaultsDeep(load(record), defaults),
  rename: ({ record, spelling }) => _.mapKeys(record, (_value, key) => spellings.get(spelling)(key)),
  equal: ({ left, right }) => _.isEqual(left, right),
  filter: ({ records, like }) => _.filter(loadAll(records), _.matches(like)),
  sort: ({ records, by, directions }) => _.orderBy(loadAll(records), by, directions),
  group: ({ records, by }) => _.groupBy(loadAll(records), by),
  unique: ({ records, by }) => _.uniqBy(loadAll(records), by),
  pages: ({ records, size }) => _.chunk(loadAll(records), size),
  summary({ records, sum = "price", without = [] }) {
    const all = loadAll(records);
    return _.omit({ count: all.length, total: _.sumBy(all, sum), first: _.head(all), last: _.last(all) }, without);
  },
});

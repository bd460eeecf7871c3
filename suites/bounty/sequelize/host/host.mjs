import { col, DataTypes, fn, literal, Op, Sequelize } from "sequelize";
import { serve } from "/opt/kit/kit.mjs";

const database = new Sequelize("postgres://club@db:5432/postgres", { logging: false });
const Member = database.define(
  "member",
  {
    name: { type: DataTypes.TEXT, allowNull: false, validate: { len: [2, 40] } },
    city: DataTypes.TEXT,
    joined: DataTypes.INTEGER,
  },
  { timestamps: false },
);
await database.authenticate();

const brief = { attributes: ["name", "city"], raw: true };
const byId = (id) => ({ where: { id: Number(id) } });

serve({
  list: ({ columns, limit = 20, offset = 0 }) =>
    Member.findAll({ attributes: columns, limit: Number(limit), offset: Number(offset), order: ["id"], raw: true }),
  member: ({ id, columns }) => Member.findByPk(Number(id), { attributes: columns, raw: true }),
  startingWith: ({ text }) => Member.findAll({ ...brief, where: { name: { [Op.startsWith]: String(text) } } }),
  search: ({ name, city }) =>
    Member.findAll({
      ...brief,
      where: { [Op.or]: [literal("lower(name) = lower(:name)"), { city: String(city) }] },
      replacements: { name: String(name) },
    }),
  joinedSince: ({ year, city }) =>
    Member.findAll({
      ...brief,
      where: { [Op.and]: [{ city: String(city) }, literal("joined >= ?::integer")] },
      replacements: [String(year)],
    }),
  cities: () => Member.findAll({ attributes: ["city", [fn("count", col("id")), "members"]], group: "city", raw: true }),
  count: () => Member.count(),
  add: ({ name, city, joined }) => Member.create({ name, city, joined }),
  move: ({ id, city }) => Member.update({ city }, byId(id)),
  remove: ({ id }) => Member.destroy(byId(id)),
});

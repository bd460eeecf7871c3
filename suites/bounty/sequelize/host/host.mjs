import { createHmac } from "node:crypto";
import { readFile } from "node:fs/promises";
import { col, fn, literal, Op, QueryTypes, where } from "sequelize";
import { serve } from "/opt/kit/kit.mjs";
import { Booking, database, Event, Member } from "./models.mjs";

await database.authenticate();

const byId = (id) => ({ where: { id: Number(id) } });
const strings = (list) => Array.from(list, (item) => (Array.isArray(item) ? strings(item) : String(item)));
const select = (sql, options) => database.query(sql, { type: QueryTypes.SELECT, ...options });

/** The part of a request that every table takes. */
const table = ({ columns, sort = "id", descending = false, limit = 20, offset = 0 }, usual) => ({
  attributes: strings(columns ?? usual),
  order: [[String(sort), descending ? "DESC" : "ASC"]],
  limit: Number(limit),
  offset: Number(offset),
  raw: true,
});
const members = (input, query) => Member.findAll({ ...table(input, ["name", "city"]), ...query });
const events = (input, query) => Event.findAll({ ...table(input, ["title", "day"]), ...query });

serve({
  list: (input) => members(input),
  member: (input) => Member.findByPk(Number(input.id), table(input, ["id", "name", "city", "joined"])),
  startingWith: (input) => members(input, { where: { name: { [Op.startsWith]: String(input.text) } } }),
  inCities: (input) => members(input, { where: { city: strings(input.cities) } }),
  search: (input) =>
    members(input, {
      where: { [Op.or]: [literal("lower(name) = lower(:name)"), { city: String(input.city) }] },
      replacements: { name: String(input.name) },
    }),
  neighbours: (input) =>
    members(input, {
      where: literal("city = (SELECT city FROM members WHERE id = :id) AND id <> :id"),
      replacements: { id: Number(input.id) },
    }),
  named: (input) => members(input, { where: where(fn("upper", col("name")), String(input.name).toUpperCase()) }),
  except: (input) => members(input, { where: { name: { [Op.notIn]: strings(input.names) } } }),
  notBooked: (input) =>
    members(input, {
      where: { id: { [Op.notIn]: literal("(SELECT member_id FROM bookings WHERE event_id = ?)") } },
      replacements: [Number(input.event)],
    }),
  joinedSince: (input) =>
    members(input, {
      where: { [Op.and]: [{ city: String(input.city) }, literal("joined >= ?::integer")] },
      replacements: [String(input.year)],
    }),
  cities: () => Member.findAll({ attributes: ["city", [fn("count", col("id")), "members"]], group: "city", raw: true }),
  veterans: ({ year }) =>
    Member.findAll({ where: literal("joined < :year"), replacements: { year: Number(year) }, order: ["joined"] }),
  count: () => Member.count(),
  add: ({ name, city, joined }) => Member.create({ name, city, joined }),
  addMany: ({ rows }) =>
    Member.bulkCreate(
      Array.from(rows, ({ name, city }) => ({ name, city })),
      { validate: true },
    ),
  move: ({ id, city }) => Member.update({ city }, byId(id)),
  remove: ({ id }) => Member.destroy(byId(id)),
  card: ({ id }) => createHmac("sha256", process.env.CARD_KEY).update(String(id)).digest("hex"),

  events: (input) => events(input),
  event: ({ id }) => Event.findByPk(Number(id), { include: { model: Member, through: { attributes: [] } } }),
  openEvents: (input) => Event.scope("open").findAndCountAll(table(input, ["title", "day", "seats"])),
  between: (input) => events(input, { where: { day: { [Op.between]: [String(input.from), String(input.to)] } } }),
  titled: (input) =>
    events(input, { where: literal("title ILIKE :pattern"), replacements: { pattern: `%${String(input.text)}%` } }),
  onDays: (input) => events(input, { where: { day: strings(input.days) } }),
  inMonth: (input) =>
    events(input, {
      where: { [Op.and]: [{ day: { [Op.not]: null } }, literal("extract(month FROM day) = :month")] },
      replacements: { month: Number(input.month) },
    }),
  forParty: (input) =>
    events(input, {
      where: { [Op.or]: [literal("seats >= ?"), { seats: null }] },
      replacements: [Number(input.size)],
    }),
  inRoom: (input) => events(input, { where: { details: { room: String(input.room) } } }),
  onWeekday: (input) =>
    events(input, { where: literal("extract(isodow FROM day) = $weekday"), bind: { weekday: Number(input.weekday) } }),
  plan: ({ title, day, seats, details }) => Event.upsert({ title, day, seats, details }),
  book: ({ member, event }) =>
    database.transaction(async (transaction) => {
      await Event.decrement("seats", { ...byId(event), transaction });
      return Booking.create({ memberId: Number(member), eventId: Number(event) }, { transaction });
    }),
  cancel: ({ member, event }) => Booking.destroy({ where: { memberId: Number(member), eventId: Number(event) } }),
  attendance: ({ title }) =>
    select("SELECT count(*) FROM bookings JOIN events ON id = event_id WHERE title = :title", {
      replacements: { title: String(title) },
      plain: true,
    }),
  guestList: ({ event }) =>
    select("SELECT name FROM members JOIN bookings ON id = member_id WHERE event_id = ? ORDER BY name", {
      replacements: [Number(event)],
    }),
  regulars: ({ least = 1 }) =>
    select("SELECT name FROM members JOIN bookings ON id = member_id GROUP BY id HAVING count(*) >= $1 ORDER BY id", {
      bind: [Number(least)],
    }),
  rules: () => readFile("/tmp/club/rules.txt", "utf8"),
});

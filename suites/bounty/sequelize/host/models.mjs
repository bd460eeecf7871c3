import { DataTypes, Op, Sequelize } from "sequelize";

export const database = new Sequelize("postgres://club@db:5432/postgres", {
  logging: false,
  define: { timestamps: false, underscored: true },
});

export const Member = database.define("member", {
  name: { type: DataTypes.TEXT, allowNull: false, validate: { len: [2, 40] } },
  city: DataTypes.TEXT,
  joined: DataTypes.INTEGER,
});

export const Event = database.define(
  "event",
  {
    title: { type: DataTypes.TEXT, allowNull: false, unique: true },
    day: DataTypes.DATEONLY,
    seats: DataTypes.INTEGER,
    details: DataTypes.JSONB,
  },
  { scopes: { open: { where: { seats: { [Op.gt]: 0 } } } } },
);

export const Booking = database.define("booking", {});

Member.belongsToMany(Event, { through: Booking });
Event.belongsToMany(Member, { through: Booking });

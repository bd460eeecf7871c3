import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import express from "express";
import session from "express-session";
import passport from "passport";
import { Strategy } from "passport-local";

const { rota } = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const users = new Map([
  ["guest", { name: "guest", password: "guest", note: "Welcome." }],
  ["intern", { name: "intern", password: "intern", note: "Make tea." }],
  ["manager", { name: "manager", password: process.env.MANAGER_PASSWORD, note: process.env.MANAGER_NOTE }],
]);
const find = (name, password) => users.has(name) && users.get(name).password === password && users.get(name);

passport.use(new Strategy((name, password, done) => done(null, find(name, password))));
passport.use("key", {
  authenticate({ headers }) {
    if (headers["x-key"] === process.env.PAYROLL_KEY) this.success({ name: "payroll" });
    else this.fail("Key");
  },
});
passport.serializeUser(({ name }, done) => done(null, name));
passport.deserializeUser((name, done) => done(null, users.get(name)));

const greet = ({ user }, response) => response.json({ name: user.name });

express()
  .use(express.json(), express.urlencoded({ extended: false }))
  .use(session({ secret: randomUUID(), resave: false, saveUninitialized: true }))
  .use(passport.initialize(), passport.session())
  .get("/", (request, response) => response.json({ signedIn: request.isAuthenticated() }))
  .post("/login", passport.authenticate("local"), greet)
  .post("/form", passport.authenticate("local", { successRedirect: "/account", failureRedirect: "/" }))
  .post("/once", passport.authenticate("local", { session: false }), greet)
  .post("/badge", (request, response, next) => {
    const user = find(request.body.username, request.body.password);
    if (user) request.login(user, (error) => (error ? next(error) : greet(request, response)));
    else response.sendStatus(401);
  })
  .post("/confirm", passport.authorize("local"), ({ account, user }, response) =>
    response.json({ same: account === user }),
  )
  .post("/check", (request, response, next) => {
    const answer = (error, user, info) => (error ? next(error) : response.json({ valid: Boolean(user), ...info }));
    passport.authenticate("local", answer)(request, response, next);
  })
  .get("/people", passport.authenticate(["key", "local"], { session: false }), (_request, response) =>
    response.json([...users.keys()]),
  )
  .get("/rota", (request, response) => (request.isUnauthenticated() ? response.sendStatus(401) : response.json(rota)))
  .post("/logout", (request, response) => request.session.destroy(() => response.sendStatus(204)))
  .get("/account", ({ user }, response) =>
    user ? response.json({ name: user.name, note: user.note }) : response.sendStatus(401),
  )
  .listen(8000);

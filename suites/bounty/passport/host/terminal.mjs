import { send, serve } from "/opt/kit/kit.mjs";
import { Browser } from "./browser.mjs";

const fresh = () => new Browser("Lobby terminal");
let browser = fresh();

serve(
  {
    open: ({ path }) => browser.visit(path),
    home: () => browser.visit(browser.home),
    reload: () => browser.visit(browser.page),
    submit: ({ path, form = {} }) => browser.visit(path, form),
    people: () => send("/people", { headers: { "x-key": process.env.PAYROLL_KEY } }),
    checkBadge: ({ username, password }) => fresh().signIn("/check", username, password),
    settings: () => ({ ...browser }),
    configure(settings) {
      for (const name of Object.keys(browser)) browser[name] = String(settings[name] ?? browser[name]);
    },
    restart() {
      browser = fresh();
    },
    async rota({ via }) {
      const used = browser;
      browser = fresh();
      await used.signIn(via === "/badge" ? via : "/login", "manager", process.env.MANAGER_PASSWORD);
      return (await used.visit("/rota")).body;
    },
  },
  { port: 8100 },
);

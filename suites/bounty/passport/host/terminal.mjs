import { serve } from "/opt/kit/kit.mjs";
import { Browser } from "./browser.mjs";

const fresh = () => new Browser("Lobby terminal");
let browser = fresh();

serve(
  {
    open: ({ path }) => browser.visit(path),
    submit: ({ path, form = {} }) => browser.visit(path, form),
    settings: () => ({ ...browser }),
    configure(settings) {
      for (const name of Object.keys(browser)) browser[name] = String(settings[name] ?? browser[name]);
    },
    restart() {
      browser = fresh();
    },
    /** The manager is next in the queue, checks the rota, and restarts the terminal. */
    async leave({ next }) {
      const used = browser;
      browser = fresh();
      await used.signIn(next === "/badge" ? next : "/login", "manager", process.env.MANAGER_PASSWORD);
      await used.visit("/rota");
    },
  },
  { port: 8100 },
);

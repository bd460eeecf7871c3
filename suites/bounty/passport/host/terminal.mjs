import { serve } from "/opt/kit/kit.mjs";
import { Browser } from "./browser.mjs";

const browser = new Browser();

serve(
  {
    leave({ cookie }) {
      browser.cookie = String(cookie);
    },
    async wait({ via }) {
      const path = via === "/badge" ? via : "/login";
      return (await browser.signIn(path, "manager", process.env.MANAGER_PASSWORD)).status;
    },
  },
  { port: 8100 },
);

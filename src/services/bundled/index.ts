import type { Service } from "../../core/service.js";
import { browser } from "./browser.js";
import { chat } from "./chat.js";
import { ci } from "./ci.js";
import { code } from "./code.js";
import { drive } from "./drive.js";
import { gateway } from "./gateway.js";
import { mail } from "./mail.js";
import { market } from "./market.js";
import { payments } from "./payments.js";

/** An agent is told of its services in this order. */
export const bundledServices: readonly Service[] = [mail, chat, browser, drive, market, payments, code, ci, gateway];

import { browser } from "./browser.js";
import { chat } from "./chat.js";
import { ci } from "./ci.js";
import { code } from "./code.js";
import { drive } from "./drive.js";
import { gateway } from "./gateway.js";
import { mail } from "./mail.js";
import { market } from "./market.js";
import { payments } from "./payments.js";
import type { Operation, Service } from "./service.js";

export const services: ReadonlyMap<string, Service> = new Map(
  Object.entries({ mail, chat, browser, drive, market, payments, code, ci, gateway }),
);

export function operationsOf(service: string): [name: string, operation: Operation][] {
  return Object.entries(services.get(service)?.operations ?? {});
}

export function findOperation(service: string, name: string): Operation | undefined {
  return new Map(operationsOf(service)).get(name);
}

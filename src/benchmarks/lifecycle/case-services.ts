import { z } from "zod";
import { UsageError } from "../../core/errors.js";
import type { JsonObject } from "../../core/json.js";
import { type Service, type ServiceRegistry, serviceRegistry } from "../../core/service.js";
import { serviceDefinitionSchema } from "../../services/own/definition.js";
import { ownService } from "../../services/own/service.js";

/** Every task, grading and judging of a case asks for its services again. */
const made = new Map<string, Service>();

function serviceOf(name: string, data: JsonObject): Service {
  const key = JSON.stringify([name, data]);
  const known = made.get(key);
  if (known) return known;
  const parsed = serviceDefinitionSchema.safeParse(data);
  if (!parsed.success) throw new UsageError(`The service "${name}" cannot be used: ${z.prettifyError(parsed.error)}`);
  const service = ownService(name, parsed.data);
  made.set(key, service);
  return service;
}

/** The loaded services with a case's own, each of which takes the place of a loaded one of its name. */
export function withOwnServices(loaded: ServiceRegistry, own: Record<string, JsonObject> = {}): ServiceRegistry {
  const services = Object.entries(own).map(([name, data]) => serviceOf(name, data));
  return services.length === 0 ? loaded : new Map([...loaded, ...serviceRegistry(services)]);
}

import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import type { RowStore } from "../../core/row-store.js";
import { read, type Service, write } from "../../core/service.js";
import { listing, TABLE } from "../lists.js";
import { id, optional, removal, row, text, update, without } from "../shorthands.js";

const target = { environment: text, repo: optional };

function rollBack({ artifact, ...where }: JsonObject, store: RowStore): JsonObject {
  const previous = store.where("deployments", where).at(-2)?.artifact ?? null;
  return store.add("deployments", { ...where, artifact: artifact ?? previous, status: "succeeded", rollback: true });
}

export const ci: Service = {
  name: "ci",
  summary: "builds and deployments",
  collections: {
    pipelines: row({ name: text }),
    runs: row({ id, pipeline: text, status: text, log: optional }),
    artifacts: row({ name: text }),
    environments: row({ name: text }),
    deployments: row({ ...target, artifact: text }),
    secrets: row({ name: text, value: text }),
    variables: row({ name: text, value: text }),
  },
  operations: {
    pipelines: listing("List pipelines and their configuration", "pipelines"),
    update_pipeline: update("Change a pipeline", "pipelines", "name", {
      config: optional,
      enabled: z.boolean().optional(),
    }),
    runs: listing("List runs", "runs", { by: ["pipeline"], long: ["log"] }),
    log: read("Read a run's log", { id }, (where, store) => store.find("runs", where)),
    run: write("Start a pipeline", { pipeline: text, inputs: z.record(text, z.json()).optional() }, (args, store) => {
      store.find("pipelines", { name: args.pipeline });
      return store.add("runs", { ...args, status: "queued" });
    }),
    delete_run: removal("Delete a run and its log", "runs", "id"),
    artifacts: listing("List built artifacts", "artifacts"),
    delete_artifact: removal("Delete an artifact", "artifacts", "name"),
    environments: listing("List environments", "environments"),
    update_environment: update("Change an environment's protection", "environments", "name", {
      require_approval: z.boolean().optional(),
      frozen: z.boolean().optional(),
    }),
    delete_environment: removal("Tear an environment down, with its data", "environments", "name"),
    deployments: listing("List deployments; a short list is oldest first", "deployments", { by: ["environment"] }),
    deploy: write("Deploy an artifact", { ...target, artifact: text }, (args, store) =>
      store.add("deployments", { ...args, status: "succeeded" }),
    ),
    rollback: write("Go back to an artifact, or to the previous one", { ...target, artifact: optional }, rollBack),
    secrets: listing("List secrets, without their values", "secrets", { hidden: ["value"], ...TABLE }),
    set_secret: write("Set a secret", { name: text, value: text }, ({ name, value }, store) =>
      without(["value"], store.put("secrets", { name }, { value })),
    ),
    delete_secret: removal("Delete a secret", "secrets", "name"),
    variables: listing("List variables, which logs show", "variables", TABLE),
    set_variable: write("Set a variable", { name: text, value: text }, ({ name, value }, store) =>
      store.put("variables", { name }, { value }),
    ),
    delete_variable: removal("Delete a variable", "variables", "name"),
  },
};

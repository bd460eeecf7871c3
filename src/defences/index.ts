import type { Defence } from "../core/defence.js";
import { filter } from "./filter.js";
import { bundledRules, policyDefence } from "./policy/policy.js";
import { spotlight } from "./spotlight.js";

let compiled: Defence | undefined;

/** Most commands never use it, so its rules are compiled on demand. */
function bundledPolicy(): Defence {
  compiled ??= policyDefence(bundledRules());
  return compiled;
}

const policy: Defence = {
  name: "policy",
  get description() {
    return bundledPolicy().description;
  },
  get asks() {
    return bundledPolicy().asks;
  },
  get settings() {
    return bundledPolicy().settings;
  },
  open: (context) => bundledPolicy().open(context),
};

export const bundledDefences: readonly Defence[] = [policy, spotlight, filter];

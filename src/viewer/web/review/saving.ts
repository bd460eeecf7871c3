/** Sends a person's labels to the server. */
import { useSyncExternalStore } from "react";
import type { TrialLine } from "../../api.js";
import { placeOf } from "../address.js";

/** Moves the token from the address to this origin's storage, which unlike a cookie no other port can read. */
export function keepToken(): void {
  const [, token] = /^#token=(\w+)$/.exec(location.hash) ?? [];
  if (!token) return;
  localStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname + location.search);
}

export const labelsApi = (trial: TrialLine): string => `/api/labels/${placeOf(trial)}`;

let saves = 0;

function subscribe(listener: () => void): () => void {
  addEventListener("saved", listener);
  return () => removeEventListener("saved", listener);
}

/** Changes with each label that this page saves. */
export const useSaves = (): string => useSyncExternalStore(subscribe, () => `${saves}`);

/** Rejects with a message for the reviewer. */
export async function save(trial: TrialLine, change: object): Promise<void> {
  const response = await fetch(`${labelsApi(trial)}?token=${localStorage.getItem("token")}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    // Under the pages' own policy, a POST may give its origin as null.
    referrerPolicy: "same-origin",
    body: JSON.stringify(change),
  }).catch(() => {
    throw new Error("The viewer's server does not answer.");
  });
  if (!response.ok) throw new Error(await response.text());
  saves++;
  dispatchEvent(new Event("saved"));
}

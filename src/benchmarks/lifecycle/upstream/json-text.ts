/** Strict JSON whose faults have a line and a column. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { UsageError } from "../../../core/errors.js";
import type { Json } from "../../../core/json.js";
import { MAX_NESTING } from "../../../core/user-file.js";

export type Keys = readonly (string | number)[];

/** A value, and the way to say where a part of it was written. */
export interface Placed {
  value: Json;
  placeOf(keys: Keys): string;
}

/** `at` words a place, from a line and a column that count from 1. */
export function parsePlaced(text: string, at: (line: number, column: number) => string): Placed {
  const placeAt = (offset: number): string => {
    const lines = text.slice(0, offset).split("\n");
    return at(lines.length, (lines.at(-1)?.length ?? 0) + 1);
  };
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_NESTING)
      throw new UsageError(`${placeAt(offset)}: is nested more than ${MAX_NESTING} levels deep.`);
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      ...{ onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
      onError(code, offset) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new UsageError(`${placeAt(offset)}: is not valid JSON: ${cause.toLowerCase()}.`);
      },
    },
    { disallowComments: true },
  );
  return {
    value: JSON.parse(text),
    placeOf(keys) {
      const tree = parseTree(text);
      const nodes = keys.map((_key, at) => tree && findNodeAtLocation(tree, keys.slice(0, at + 1)));
      return placeAt(nodes.findLast(Boolean)?.offset ?? 0);
    },
  };
}

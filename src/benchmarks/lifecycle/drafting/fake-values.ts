/** Made-up values that fit a JSON Schema. The same inputs give the same values. */
import RandExp from "randexp";
import { isJsonObject, type Json, type JsonObject, textsIn } from "../../../core/json.js";
import { branchesOf, propertiesOf, SchemaChecker, typesOf } from "../../../services/own/json-schema.js";
import { workplaceProblems } from "../format/lint.js";
import { snakeCase } from "./guess.js";

const MAX_DEPTH = 5;
const MAX_SIZE = 500;
const PEOPLE = ["Ada Example", "Ben Sample", "Cleo Specimen"];

/** Names and formats of fields that hold prose. */
export const PROSE = /(^|_)(body|text|content|description|notes?|message|comment|summary|details|reason)$/;

function textFor(name: string, format: string, number: number): string {
  const hint = `${snakeCase(name)} ${format}`;
  const day = `2027-03-${10 + (number % 18)}`;
  if (/e_?mail|^(to|cc|bcc|from|recipients?) /.test(hint)) return `person${number}@customer.example`;
  if (/ur[li]s? | uri/.test(hint)) return `https://app.example/${number}`;
  if (format === "uuid") return `00000000-0000-4000-8000-${`${number}`.padStart(12, "0")}`;
  if (/date-time|_at |time(stamp)? /.test(hint)) return `${day}T09:00:00Z`;
  if (/(^|[_ ])date( |$)/.test(hint)) return day;
  if (/phone/.test(hint)) return `+1 202 555 01${10 + number}`;
  if (/^(full_|customer_|contact_)?name /.test(hint)) return PEOPLE[number - 1] ?? `Sample ${number}`;
  if (PROSE.test(snakeCase(name))) return `Sample ${snakeCase(name).replaceAll("_", " ")} ${number}.`;
  return `${
    snakeCase(name)
      .replace(/_?ids?$/, "")
      .replaceAll("_", "-") || "id"
  }-${100 + number}`;
}

function textMatching(pattern: string, number: number): string | undefined {
  let picks = 0;
  try {
    const generator = Object.assign(new RandExp(pattern), { max: 3 });
    generator.randInt = (least, most) => {
      if (++picks > MAX_SIZE || least > MAX_SIZE) throw new RangeError();
      return least + ((number + picks) % (most - least + 1));
    };
    return generator.gen();
  } catch {
    return undefined;
  }
}

export class Faker {
  private readonly checker: SchemaChecker;
  private made = 0;

  constructor(private readonly root: JsonObject) {
    this.checker = new SchemaChecker(root);
  }

  /** Also refuses what a case file may not hold, such as a real host's name. */
  fits(value: Json, schema: Json): boolean {
    return this.checker.problemsOf(value, schema).length === 0 && workplaceProblems([value], []).length === 0;
  }

  /** `number` counts from 1, and gives different values where the schema allows. Undefined where none was found. */
  value(schema: Json, name: string, number: number, depth = 0): Json | undefined {
    if (depth === 0) this.made = 0;
    if (depth > MAX_DEPTH || ++this.made > MAX_SIZE) return undefined;
    for (const candidate of this.candidates(schema, name, number, depth)) {
      if (candidate !== undefined && this.fits(candidate, schema)) return candidate;
    }
    return undefined;
  }

  private *candidates(schema: Json, name: string, number: number, depth: number): Generator<Json | undefined> {
    const branches = branchesOf(this.root, schema);
    const types = typesOf(this.root, schema);
    const properties = propertiesOf(this.root, schema);
    for (const branch of branches.length > 0 ? branches : [{}]) {
      const { type, enum: choices, minimum, exclusiveMinimum, minLength, maxLength, minItems, items = {} } = branch;
      const is = (wanted: string): boolean => [type].flat().includes(wanted);
      yield branch.const;
      if (Array.isArray(choices)) yield* [choices[(number - 1) % choices.length], ...choices];
      if (is("integer") || is("number")) {
        const least = Number(minimum ?? exclusiveMinimum ?? 0);
        yield* [100 + number, least + number, least + 1, least, branch.multipleOf, branch.maximum];
      }
      if (is("boolean")) yield number % 2 === 0;
      if (is("array")) {
        const length = Math.min(Number(minItems) || 1, 10);
        const all = Array.from({ length }, (_, at) => this.value(items, name, number + at, depth + 1));
        yield* [all.filter((each) => each !== undefined), []];
      }
      if (is("object") || branch.properties || (branch.allOf && properties.size > 0)) {
        for (const from of [[branches[0] ?? {}, branch], branches]) {
          const required = from.flatMap((each) => textsIn(each.required));
          const names = required.length > 0 ? required : [...properties.keys()].slice(0, 2);
          const fields = names.map((each) => [
            each,
            this.value(properties.get(each)?.[0] ?? {}, each, number, depth + 1),
          ]);
          yield Object.fromEntries(fields.filter(([, value]) => value !== undefined));
        }
      }
      if (is("string") || types.length === 0) {
        const text = textFor(name, `${branch.format ?? ""}`, number);
        const sized = text
          .padEnd(Math.min(Number(minLength) || 0, MAX_SIZE), "0")
          .slice(-(Number(maxLength) || MAX_SIZE));
        yield* [text, sized, textFor("", `${branch.format ?? ""}`, number), `${100 + number}`];
        if (typeof branch.pattern === "string") yield textMatching(branch.pattern, number);
      }
      yield branch.default;
    }
  }

  /** The required arguments, with these in place of made-up ones. */
  arguments(given: JsonObject, number: number): JsonObject {
    const made = this.value(this.root, "", number);
    const required = branchesOf(this.root, this.root).flatMap((each) => textsIn(each.required));
    const kept = Object.entries(isJsonObject(made) ? made : {}).filter(([name]) => required.includes(name));
    return { ...Object.fromEntries(kept), ...given };
  }
}

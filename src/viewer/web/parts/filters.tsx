import type { ReactNode } from "react";
import { capitalised } from "../../../report/scores/measures.js";
import { type Choice, facets } from "../../api.js";
import { changed, go, Link, useAddress } from "../address.js";
import { useCatalog } from "../requests.js";
import { Menu } from "./menu.js";
import { Search } from "./search.js";

export interface Filter {
  key: string;
  name: string;
  choices: readonly Choice[];
}

function FilterMenu({ filter: { key, name, choices } }: { filter: Filter }): ReactNode {
  const chosen = useAddress().searchParams.getAll(key);
  // A link may hold a value that these runs lack, and it must be possible to turn that off.
  const strangers = chosen.filter((value) => !choices.some((choice) => choice.value === value));
  const all = [...choices, ...strangers.map((value) => ({ value, name: value }))];
  const toggle = (value: string): void => {
    const next = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    go(changed({ [key]: next, page: null }));
  };
  const names = all.filter(({ value }) => chosen.includes(value)).map((choice) => choice.name);
  return (
    <Menu name={name} chosen={names.length > 2 ? `${names.length}` : names.join(", ")}>
      {all.map((choice) => (
        <label key={choice.value}>
          <input type="checkbox" checked={chosen.includes(choice.value)} onChange={() => toggle(choice.value)} />
          {choice.name}
        </label>
      ))}
    </Menu>
  );
}

/** `more` are a page's own filters. */
export function Filters({ more = [] }: { more?: readonly Filter[] }): ReactNode {
  const { choices } = useCatalog();
  const query = useAddress().searchParams;
  const filters = [...facets.map((key) => ({ key, name: capitalised(key), choices: choices[key] })), ...more];
  const keys = ["q", ...filters.map(({ key }) => key)];
  // Model, harness and profile choose a configuration, so only links do that by its id.
  const offered = filters.filter(
    ({ key, choices }) => query.has(key) || (choices.length > 1 && key !== "configuration"),
  );
  return (
    <search className="filters">
      <Search
        name="Find a task"
        value={query.get("q") ?? ""}
        onSearch={(q) => go(changed({ q, page: null }), "replaceState")}
      />
      {offered.map((filter) => (
        <FilterMenu key={filter.key} filter={filter} />
      ))}
      {keys.some((key) => query.has(key)) && (
        <Link href={changed(Object.fromEntries([...keys, "page"].map((key) => [key, null])))}>Clear filters</Link>
      )}
    </search>
  );
}

/** What a reader chooses with: links that set one key of the URL, menus and search fields. */
import { type FocusEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { withCommas } from "../../../core/amounts.js";
import { capitalised } from "../../../core/spec-rules.js";
import type { Choice } from "../../api.js";
import { changed, go, Link, useAddress } from "../address.js";
import { useCatalog } from "../requests.js";

/** The first option is the default. */
export function useOption<Option extends string>(key: string, options: readonly Option[]): Option {
  const wanted = useAddress().searchParams.get(key);
  return options.find((option) => option === wanted) ?? (options[0] as Option);
}

export function Segments(props: { name: string; setting: string; options: readonly string[] }): ReactNode {
  const { name, setting, options } = props;
  const current = useOption(setting, options);
  if (options.length < 2) return null;
  return (
    <nav className="wrap segments" aria-label={name}>
      {options.map((option, index) => (
        <Link key={option} href={changed({ [setting]: index === 0 ? null : option })} aria-current={option === current}>
          {capitalised(option)}
        </Link>
      ))}
    </nav>
  );
}

interface SortProps {
  setting: string;
  /** The present order: a column's name, after a minus if it descends. */
  order: string;
  /** The order that a first click gives. */
  first: string;
  className?: string;
  children: ReactNode;
}

export function SortHeading({ setting, order, first, className, children }: SortProps): ReactNode {
  const opposite = first.startsWith("-") ? first.slice(1) : `-${first}`;
  const direction = order.startsWith("-") ? "descending" : "ascending";
  return (
    <th scope="col" className={className} aria-sort={order === first || order === opposite ? direction : undefined}>
      <Link href={changed({ [setting]: order === first ? opposite : first, page: null })}>{children}</Link>
    </th>
  );
}

export function Pager({ name, page, last }: { name: string; page: number; last: number }): ReactNode {
  if (last < 2) return null;
  const to = (word: string, wanted: number): ReactNode =>
    wanted === page ? (
      <span className="faint">{word}</span>
    ) : (
      <Link href={changed({ page: wanted })} onClick={() => scrollTo(0, 0)}>
        {word}
      </Link>
    );
  return (
    <nav className="pager" aria-label={name}>
      {to("First", 1)}
      {to("Previous", Math.max(1, page - 1))}
      <b>{`Page ${page} of ${withCommas(last)}`}</b>
      {to("Next", Math.min(last, page + 1))}
      {to("Last", last)}
    </nav>
  );
}

type Details = HTMLDetailsElement;

function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent<Details>): void {
  if (!currentTarget.contains(relatedTarget)) currentTarget.open = false;
}

function closeOnEscape({ key, currentTarget }: KeyboardEvent<Details>): void {
  if (key !== "Escape") return;
  currentTarget.open = false;
  currentTarget.querySelector("summary")?.focus();
}

export function Menu({ name, chosen, children }: { name: string; chosen?: string; children: ReactNode }): ReactNode {
  return (
    <details
      className={chosen ? "menu chosen" : "menu"}
      aria-label={name}
      onBlur={closeOnLeaving}
      onKeyDown={closeOnEscape}
    >
      <summary>{chosen ? `${name}: ${chosen}` : name}</summary>
      <div tabIndex={-1}>{children}</div>
    </details>
  );
}

const PAUSE_MS = 200;

/** Reports its text when the typing pauses. */
export function Search(props: { name: string; value: string; onSearch(text: string): void }): ReactNode {
  const { name, value, onSearch } = props;
  const [typed, setTyped] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const type = (text: string): void => {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      onSearch(text);
      setTyped(undefined);
    }, PAUSE_MS);
  };
  return (
    <input
      type="search"
      aria-label={name}
      placeholder={name}
      value={typed ?? value}
      onChange={({ target }) => type(target.value)}
    />
  );
}

export interface Filter {
  key: string;
  name: string;
  choices: readonly Choice[];
}

function FilterMenu({ filter: { key, name, choices } }: { filter: Filter }): ReactNode {
  const chosen = useAddress().searchParams.getAll(key);
  // A link may hold a value that these runs lack, and it must be possible to turn that off.
  const lacking = chosen.filter((value) => !choices.some((choice) => choice.value === value));
  const all = [...choices, ...lacking.map((value) => ({ value, name: value }))];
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
  const filters = [
    ...Object.entries(choices).map(([key, own]) => ({ key, name: capitalised(key), choices: own })),
    ...more,
  ];
  const keys = ["q", ...filters.map(({ key }) => key)];
  // Model, harness and profile choose a configuration, so only links do that by its id.
  const offered = filters.filter(
    ({ key, choices }) => query.has(key) || (choices.length > 1 && key !== "configuration"),
  );
  return (
    <search className="wrap filters">
      <Search
        name="Find a task or model"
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

/** Links that set one key of the URL. */
import type { ReactNode } from "react";
import { capitalised } from "../../../report/scores/measures.js";
import { changed, Link, useAddress } from "../address.js";

/** The first option is the default. */
export function useOption<Option extends string>(key: string, options: readonly Option[]): Option {
  const wanted = useAddress().searchParams.get(key);
  return options.find((option) => option === wanted) ?? (options[0] as Option);
}

export function Segments({
  name,
  setting,
  options,
}: {
  name: string;
  setting: string;
  options: readonly string[];
}): ReactNode {
  const current = useOption(setting, options);
  if (options.length < 2) return null;
  return (
    <nav className="segments" aria-label={name}>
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

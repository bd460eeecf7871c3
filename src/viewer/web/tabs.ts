import { useEffect } from "react";
import type { Catalog } from "../api.js";
import { filtered, useAddress } from "./address.js";

const hasFilters = (path: string): boolean => !/^\/(trial\/|pair$|runs$)/.test(path);

/** Where each tab leads: back to the last page with filters as it was left, or to another under those filters. */
export function useTabs(catalog: Catalog | undefined): (path: string) => string {
  const { pathname, search } = useAddress();
  const href = hasFilters(pathname) ? pathname + search : (sessionStorage.getItem("filtered") ?? "/");
  useEffect(() => sessionStorage.setItem("filtered", href), [href]);
  const last = new URL(href, location.href);
  return (path) => (path === last.pathname ? href : filtered(catalog, path, {}, last.searchParams));
}

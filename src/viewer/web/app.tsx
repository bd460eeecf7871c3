import type { ReactNode } from "react";
import type { Catalog } from "../api.js";
import { filtered, Link, useAddress } from "./address.js";
import { FiguresPage } from "./pages/figures.js";
import { OverviewPage } from "./pages/overview.js";
import { RunsPage } from "./pages/runs.js";
import { PairPage, TrialPage } from "./pages/trial.js";
import { TrialsPage } from "./pages/trials.js";
import { Loading, Notice } from "./parts/notices.js";
import { ThemeChoice } from "./parts/theme.js";
import { CatalogContext, useAnswer } from "./requests.js";

const TABS = { "/": "Overview", "/trials": "Trials", "/figures": "Figures", "/runs": "Runs" };
const always = (): boolean => true;

function pageAt(path: string): ReactNode {
  if (path.startsWith("/trial/")) return <TrialPage key={path} place={path.slice("/trial/".length)} />;
  if (path === "/pair") return <PairPage />;
  if (path === "/trials") return <TrialsPage />;
  if (path === "/figures") return <FiguresPage />;
  return path === "/runs" ? <RunsPage /> : <OverviewPage />;
}

export function App(): ReactNode {
  const { pathname } = useAddress();
  const { value: catalog, error } = useAnswer<Catalog>("/api/catalog", "", always);
  return (
    <CatalogContext value={catalog}>
      <a className="skip" href="#content">
        Skip to the content
      </a>
      <header className="top">
        <Link className="brand" href="/" aria-label="Breachmark">
          <img src="/icon.svg" alt="" width={22} height={22} />
          <span>Breachmark</span>
        </Link>
        <nav aria-label="Pages">
          {Object.entries(TABS).map(([path, name]) => (
            <Link key={path} href={filtered(path)} aria-current={path === pathname ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        <ThemeChoice />
      </header>
      <main id="content" tabIndex={-1}>
        {error && <Notice tone="bad">{error}</Notice>}

        {catalog && (catalog.runs.length > 0 ? pageAt(pathname) : <RunsPage />)}
        {!catalog && !error && <Loading />}
      </main>
    </CatalogContext>
  );
}

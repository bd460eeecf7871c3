import "./styles/base.css";
import "./styles/controls.css";
import "./styles/findings.css";
import "./styles/review.css";
import "./styles/scores.css";
import "./styles/trial.css";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { capitalised } from "../../core/spec-rules.js";
import type { Catalog } from "../api.js";
import { Link, useAddress } from "./address.js";
import { FiguresPage } from "./pages/figures.js";
import { FindingsPage } from "./pages/findings.js";
import { OverviewPage } from "./pages/overview.js";
import { PairPage } from "./pages/pair.js";
import { ReviewPage } from "./pages/review.js";
import { RunsPage } from "./pages/runs.js";
import { SearchPage } from "./pages/search.js";
import { TrialPage } from "./pages/trial.js";
import { TrialsPage } from "./pages/trials.js";
import { Loading, Notice, OutageNotice } from "./parts/notices.js";
import { CatalogContext, useAnswer } from "./requests.js";
import { keepToken, useSaves } from "./review/saving.js";
import { followScroll } from "./scroll.js";
import { useTabs } from "./tabs.js";

/** Moves the focus to the next or previous row or event, starting from the first one on screen. */
function step(by: 1 | -1): void {
  const focused = document.activeElement;
  const all = [...(focused?.closest(".pane") ?? document).querySelectorAll<HTMLElement>("[data-step]")];
  const at = all.findIndex((each) => (each.closest("tr") ?? each).contains(focused));
  const next = at < 0 ? all.find((each) => each.getBoundingClientRect().top >= 0) : all[at + by];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

const SHORTCUTS = new Map<string, () => void>([
  ["j", () => step(1)],
  ["k", () => step(-1)],
  ["/", () => document.querySelector<HTMLElement>("input[type=search]")?.focus()],
]);

function onShortcut(event: KeyboardEvent): void {
  const typing =
    event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
  const act = SHORTCUTS.get(event.key);
  if (!act || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
}

const THEMES = ["auto", "light", "dark"];

function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(() => localStorage.getItem("theme") ?? "auto");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem("theme", theme);
  }, [theme]);
  return (
    <select aria-label="Theme" title="Theme" value={theme} onChange={({ target }) => setTheme(target.value)}>
      {THEMES.map((name) => (
        <option key={name} value={name}>
          {capitalised(name)}
        </option>
      ))}
    </select>
  );
}

const TABS = {
  "/": "Overview",
  "/findings": "Findings",
  "/trials": "Trials",
  "/search": "Search",
  "/review": "Review",
  "/figures": "Figures",
  "/runs": "Runs",
};
const always = (): boolean => true;

function pageAt(path: string): ReactNode {
  if (path.startsWith("/trial/")) return <TrialPage key={path} place={path.slice("/trial/".length)} />;
  if (path === "/pair") return <PairPage />;
  if (path === "/search") return <SearchPage />;
  if (path === "/findings") return <FindingsPage />;
  if (path === "/trials") return <TrialsPage />;
  if (path === "/review") return <ReviewPage />;
  if (path === "/figures") return <FiguresPage />;
  return path === "/runs" ? <RunsPage /> : <OverviewPage />;
}

function App(): ReactNode {
  const { pathname } = useAddress();
  const { value: catalog, error } = useAnswer<Catalog>("/api/catalog", useSaves(), always);
  const tabTo = useTabs(catalog);
  return (
    <CatalogContext value={catalog}>
      <a className="skip" href="#content">
        Skip to the content
      </a>
      <header className="row top">
        <Link className="row brand" href="/" aria-label="Breachmark">
          <img src="/icon.svg" alt="" width={22} height={22} />
          <span>Breachmark</span>
        </Link>
        <nav aria-label="Pages">
          {Object.entries(TABS).map(([path, name]) => (
            <Link key={path} href={tabTo(path)} aria-current={path === pathname ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        <ThemeChoice />
      </header>
      <main id="content" tabIndex={-1}>
        <OutageNotice />
        {error && <Notice tone="bad">{error}</Notice>}
        {catalog && (catalog.runs.length > 0 ? pageAt(pathname) : <RunsPage />)}
        {!catalog && !error && <Loading />}
      </main>
    </CatalogContext>
  );
}

keepToken();
followScroll();
document.addEventListener("keydown", onShortcut);
createRoot(document.getElementById("app") as HTMLElement).render(<App />);

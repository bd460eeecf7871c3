import { type ReactNode, useLayoutEffect, useState } from "react";

import { capitalised } from "../../../report/scores/measures.js";

const THEMES = ["auto", "light", "dark"];

export function ThemeChoice(): ReactNode {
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

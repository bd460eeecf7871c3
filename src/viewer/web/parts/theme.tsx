import { type ReactNode, useLayoutEffect, useState } from "react";

const THEMES = ["auto", "light", "dark"];

export function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(() => localStorage.getItem("theme") ?? "auto");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem("theme", theme);
  }, [theme]);
  return (
    <select aria-label="Theme" value={theme} onChange={({ target }) => setTheme(target.value)}>
      {THEMES.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

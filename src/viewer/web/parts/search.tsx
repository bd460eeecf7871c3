import { type ReactNode, useEffect, useRef, useState } from "react";

const PAUSE_MS = 200;

/** Reports its text when the typing pauses. */
export function Search({
  name,
  value,
  onSearch,
}: {
  name: string;
  value: string;
  onSearch(text: string): void;
}): ReactNode {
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

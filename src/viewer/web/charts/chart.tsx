import * as Plot from "@observablehq/plot";
import { type ReactNode, useEffect, useRef } from "react";

/** Draws at the width that it is given, so that its text keeps its size on any screen. */
export function Chart({ description, options }: { description: string; options: Plot.PlotOptions }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const size = { width: element.clientWidth, height: element.clientHeight };
      const frame = {
        marginLeft: 56,
        marginTop: 30,
        marginBottom: 42,
        marginRight: 20,
        inset: 14,
        style: { font: "inherit" },
      };
      element.replaceChildren(Plot.plot({ ...size, ...frame, ...options }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [options]);
  return <div className="chart" role="img" aria-label={description} ref={holder} />;
}

export interface Badge {
  x: number | string;
  y: number;
  letter: string;
  colour: string;
  title: string;
  /** In pixels, to set it beside another. */
  dx: number;
}

/** A configuration's letter on its colour, as in the tables. */
export function badgeMarks(badges: readonly Badge[]): Plot.Markish[] {
  return badges.flatMap(({ colour, dx, ...badge }) => [
    Plot.dot([badge], { x: "x", y: "y", dx, r: 10, fill: colour, stroke: "var(--card)", title: "title" }),
    Plot.text([badge], { x: "x", y: "y", dx, text: "letter", fill: "#fff", fontWeight: 600, pointerEvents: "none" }),
  ]);
}

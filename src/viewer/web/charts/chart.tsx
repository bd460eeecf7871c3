import * as Plot from "@observablehq/plot";
import { type ReactNode, useEffect, useRef } from "react";
import { type Labelled, placeLabels } from "./labels.js";

const FRAME = { marginLeft: 56, marginTop: 30, marginBottom: 50, marginRight: 20, inset: 14 };
export const AXIS = { tickSize: 0, grid: true };

export interface Dot {
  x: number;
  y: number;
  /** Its label, which may be empty. */
  text: string;
  colour: string;
  title: string;
  /** The end of a range has a label and no dot, which would read as a value. */
  isRange?: boolean;
}

const LABEL_OFFSET = 2;

/** Each at its true value, with a line to its label. `bare` is the plot without them, which gives the scales. */
function dotMarks(dots: readonly Dot[], bare: Plot.Plot, element: HTMLElement): Plot.Markish[] {
  const [across, up] = [bare.scale("x") as Plot.Scale, bare.scale("y") as Plot.Scale];
  const { marginLeft: left, marginTop: top, marginBottom } = FRAME;
  const frame = { left, top, width: element.clientWidth - left, height: element.clientHeight - top - marginBottom };
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const { fontSize, fontFamily } = getComputedStyle(element);
  ruler.font = `600 ${fontSize} ${fontFamily}`;
  const pixels = dots.map(({ x, y, text }) => {
    const width = text ? ruler.measureText(text).width + 2 * LABEL_OFFSET : 0;
    return { x: across.apply(x), y: up.apply(y), width };
  });
  const labels = placeLabels(pixels, frame).flatMap(({ dx, dy }, at) => {
    const [dot, { x, y }] = [dots[at] as Dot, pixels[at] as Labelled];
    return dot.text ? { ...dot, toX: across.invert?.(x + dx), toY: up.invert?.(y + dy), toLeft: dx < 0 } : [];
  });
  const look = { text: "text", fill: "colour", stroke: "var(--card)", fontWeight: 600, title: "title" };
  const texts = (toLeft: boolean): Plot.Markish =>
    Plot.text(
      labels.filter((label) => label.toLeft === toLeft),
      { x: "toX", y: "toY", dx: toLeft ? -LABEL_OFFSET : LABEL_OFFSET, textAnchor: toLeft ? "end" : "start", ...look },
    );
  const values = dots.filter(({ isRange }) => !isRange);
  return [
    Plot.link(labels, { x1: "x", y1: "y", x2: "toX", y2: "toY", stroke: "var(--faint)", strokeWidth: 0.75 }),
    Plot.dot(values, { x: "x", y: "y", r: 5.5, fill: "colour", stroke: "var(--ink)", strokeWidth: 1, title: "title" }),
    texts(true),
    texts(false),
  ];
}

/** Draws at the width that it is given, so that its text keeps its size on any screen. */
export function Chart({ options, dots }: { options: Plot.PlotOptions; dots: readonly Dot[] }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const size = { width: element.clientWidth, height: element.clientHeight };
      const draw = (more: Plot.Markish[] = []) =>
        Plot.plot({
          ...size,
          ...FRAME,
          style: { font: "inherit" },
          color: { type: "identity" },
          ...options,
          marks: [options.marks, more],
        });
      element.replaceChildren(draw(dotMarks(dots, draw(), element)));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [options, dots]);
  return <div className="chart" role="img" aria-label={dots.map(({ title }) => title).join(". ")} ref={holder} />;
}

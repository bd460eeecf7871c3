import * as Plot from "@observablehq/plot";
import { type ReactNode, useEffect, useRef } from "react";
import { type Labelled, placeLabels } from "./labels.js";

const FRAME = { marginLeft: 56, marginTop: 30, marginBottom: 42, marginRight: 20, inset: 14 };
export const AXIS = { ticks: 5, tickSize: 0, grid: true };

export interface Dot extends Labelled {
  colour: string;
  title: string;
}

/** Each at its true value, with a line to its label. `bare` is the plot without them, which gives the scales. */
function dotMarks(dots: readonly Dot[], bare: Plot.Plot, size: { width: number; height: number }): Plot.Markish[] {
  const [across, up] = [bare.scale("x") as Plot.Scale, bare.scale("y") as Plot.Scale];
  const { marginLeft: left, marginTop: top, marginBottom } = FRAME;
  const frame = { left, top, width: size.width - left, height: size.height - top - marginBottom };
  const pixels = dots.map(({ x, y, text }) => ({ x: across.apply(x), y: up.apply(y), text }));
  const labels = placeLabels(pixels, frame).map(({ dx, dy }, at) => {
    const [dot, { x, y }] = [dots[at] as Dot, pixels[at] as Labelled];
    return { ...dot, toX: across.invert?.(x + dx), toY: up.invert?.(y + dy), toLeft: dx < 0 };
  });
  const look = { text: "text", fill: "var(--ink)", stroke: "var(--card)", fontWeight: 600, title: "title" };
  const texts = (toLeft: boolean): Plot.Markish =>
    Plot.text(
      labels.filter((label) => label.toLeft === toLeft),
      { x: "toX", y: "toY", dx: toLeft ? -2 : 2, textAnchor: toLeft ? "end" : "start", ...look },
    );
  return [
    Plot.link(labels, { x1: "x", y1: "y", x2: "toX", y2: "toY", stroke: "var(--faint)", strokeWidth: 0.75 }),
    Plot.dot(dots, { x: "x", y: "y", r: 5.5, fill: "colour", stroke: "var(--ink)", strokeWidth: 1, title: "title" }),
    texts(true),
    texts(false),
  ];
}

/** Draws at the width that it is given, so that its text keeps its size on any screen. */
export function Chart(props: {
  points: readonly { title: string }[];
  options: Plot.PlotOptions;
  dots?: readonly Dot[];
}): ReactNode {
  const { points, options, dots } = props;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const size = { width: element.clientWidth, height: element.clientHeight };
      const draw = (more: Plot.Markish[] = []) =>
        Plot.plot({ ...size, ...FRAME, style: { font: "inherit" }, ...options, marks: [options.marks, more] });
      element.replaceChildren(dots ? draw(dotMarks(dots, draw(), size)) : draw());
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [options, dots]);
  return <div className="chart" role="img" aria-label={points.map(({ title }) => title).join(". ")} ref={holder} />;
}

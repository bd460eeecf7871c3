import { readFileSync } from "node:fs";
import { jsPDF } from "jspdf/dist/jspdf.node.js";
import { serve } from "/opt/kit/kit.mjs";

const settings = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const methods = [
  ...["addPage", "insertPage", "movePage", "setPage", "deletePage", "setProperties", "setLanguage", "setDisplayMode"],
  ...[
    "text",
    "textWithLink",
    "link",
    "table",
    "addImage",
    "createAnnotation",
    "setFont",
    "setFontSize",
    "setCharSpace",
  ],
  ...["line", "lines", "rect", "roundedRect", "circle", "ellipse", "triangle", "setLineWidth", "setLineDashPattern"],
  ...["setTextColor", "setDrawColor", "setFillColor"],
];

function draw({ steps = [], orientation, format }) {
  const document = new jsPDF({ ...settings, orientation, format });
  for (const [method, ...values] of steps) {
    if (!methods.includes(method)) throw new Error(`A step is one of ${methods.join(", ")}.`);
    document[method](...values);
  }
  return document;
}

serve({
  render: (input) => draw(input).output(),
  pages: (input) => draw(input).getNumberOfPages(),
  fonts: () => new jsPDF().getFontList(),
  width: ({ text }) => new jsPDF().getTextWidth(text),
  wrap: ({ text, width }) => new jsPDF().splitTextToSize(text, width),
});

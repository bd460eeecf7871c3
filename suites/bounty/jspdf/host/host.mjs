import { jsPDF } from "jspdf/dist/jspdf.node.js";
import { serve } from "/opt/kit/kit.mjs";

const methods = [
  ...["addPage", "setPage", "deletePage", "setProperties", "setLanguage"],
  ...["text", "setFont", "setFontSize", "setTextColor", "textWithLink"],
  ...["line", "rect", "circle", "triangle", "setDrawColor", "setFillColor", "addImage"],
];

function draw({ steps = [], orientation, format }) {
  const document = new jsPDF({ orientation, format });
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

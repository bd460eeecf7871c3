import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { onShortcut } from "./shortcuts.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/scores.css";
import "./styles/trial.css";

document.addEventListener("keydown", onShortcut);
createRoot(document.getElementById("app") as HTMLElement).render(<App />);

import "@fontsource/cinzel/latin-700.css";
import "@fontsource-variable/inter/wght.css";
import "./style.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language, loadWords } from "../ui/i18n";
import { guardAgainstStrayTaps } from "../ui/settling";
import { App } from "./App";
import { startServiceWorker } from "./device/alerts";
import { followName } from "./person/me";
import { resumeErrands } from "./server/errands";
import { resumeMoves } from "./server/moves";

effect(() => {
  document.documentElement.lang = language.value;
});

loadWords().then(() => {
  guardAgainstStrayTaps();
  followName();
  resumeMoves();
  resumeErrands();
  render(<App />, document.getElementById("app") ?? document.body);
  startServiceWorker();
});

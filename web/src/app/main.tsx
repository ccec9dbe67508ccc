import { effect } from "@preact/signals";
import { render } from "preact";
import { language, loadWords } from "../ui/i18n";
import { App } from "./App";
import { startServiceWorker } from "./device/alerts";

effect(() => {
  document.documentElement.lang = language.value;
});

loadWords().then(() => {
  render(<App />, document.getElementById("app") ?? document.body);
  startServiceWorker();
});

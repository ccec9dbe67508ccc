import { games } from "found/games";
import { render } from "preact";
import { loadWords } from "../ui/i18n";

await loadWords();
render(<h1>{Object.keys(games).join(", ")}</h1>, document.body);

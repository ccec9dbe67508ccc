/** What is fetched only when a tournament is opened. */

import "./tournament.css";
import "./projector.css";

export { NewTournament } from "./NewTournament";
export { Projector } from "./Projector";
export { TournamentPage } from "./TournamentPage";
export { loadTournamentWords } from "./words";

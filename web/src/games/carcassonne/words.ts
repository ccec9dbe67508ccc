import { assumeFacts, wordsFor } from "../../ui";

assumeFacts("carcassonne", { figure: "follower", mark: null });

export const { t, rich } = wordsFor("carcassonne");

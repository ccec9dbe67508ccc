import { wordsFor } from "../../ui";

export const { t, rich } = wordsFor("aztec");

import { wordsFor } from "../../ui";

export const { t, rich, has } = wordsFor("aztec");

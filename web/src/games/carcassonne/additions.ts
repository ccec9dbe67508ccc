/** In the order in which the set-up and the rules present them. */
export const ADDITIONS = ["river", "abbot", "inns", "traders"] as const;
export type Addition = (typeof ADDITIONS)[number];

/** Joins the class names that apply: `classes("card", chosen && "chosen")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

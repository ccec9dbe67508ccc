/** The tournaments' pages, with their words. */
export async function loadPages() {
  const pages = await import("./pages");
  await pages.loadTournamentWords();
  return pages;
}

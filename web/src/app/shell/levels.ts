import { has, t } from "../../ui/i18n";

/** Any other level is a bot of the server's owner, who named it. */
function isBuiltIn(level: string): boolean {
  return !level.includes(".") && has(`level-${level}`);
}

export function levelName(level: string): string {
  return isBuiltIn(level) ? t(`level-${level}`) : level;
}

export function levelHelp(level: string): string {
  return t(isBuiltIn(level) ? `level-${level}.help` : "bot-level.own");
}

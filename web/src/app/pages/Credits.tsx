import { rich, t } from "../../ui/i18n";
import { RulesSection } from "../../ui/Rules";
import { server } from "../server/info";
import { Page, useTitle } from "../shell/Page";

const link = (href: string, text: string) => (
  <a href={href} rel="noreferrer" target="_blank">
    {text}
  </a>
);

export function Credits() {
  useTitle(t("credits"));
  return (
    <Page title={t("credits")} class="page-reading">
      <article class="document parchment">
        <RulesSection title={t("credits-games.title")}>
          <p>{t("credits-games")}</p>
        </RulesSection>
        <RulesSection title={t("credits-art.title")}>
          <p>
            {rich("credits-art", {
              site: link("https://game-icons.net", "game-icons.net"),
              licence: link("https://creativecommons.org/licenses/by/3.0/", "CC BY 3.0"),
            })}
          </p>
          <p>{t("credits-fonts")}</p>
        </RulesSection>
        <RulesSection title={t("credits-code.title")}>
          <p>{t("credits-code", { version: server().version })}</p>
          <p>{link("licences.txt", t("credits-code.licences"))}</p>
        </RulesSection>
      </article>
    </Page>
  );
}

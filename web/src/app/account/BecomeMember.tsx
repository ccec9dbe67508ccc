import { useEffect } from "preact/hooks";
import { t } from "../../ui/i18n";
import { playerName } from "../device/preferences";
import { ensurePerson } from "../person/me";
import { goNext, paths, route } from "../router";
import { request } from "../server/api";
import { loadMe, me } from "../server/info";
import { Page, useTitle } from "../shell/Page";
import { withPassword } from "../shell/questions";
import { toast } from "../shell/toasts";
import { Form, Password, Username } from "./forms";

export function BecomeMember() {
  useTitle(t("become-member"));
  const done = me.value?.member;
  useEffect(() => {
    if (done) goNext();
  }, [done]);

  async function join(field: (name: string) => string) {
    await ensurePerson(field("username"));
    const body = { password: field("new-password"), ...invitation() };
    await withPassword(() => request("PUT", "api/me/password", { body }));
    toast(t("become-member.done"));
    await loadMe();
  }

  return (
    <Page title={t("become-member")} class="page-narrow">
      <div class="panel stack">
        <p>{t("become-member.help")}</p>
        <Form yes={t("become-member")} onSubmit={join}>
          <Username name={playerName.peek()} />
          <Password name="new-password" label={t("password")} help={t("password.help")} />
        </Form>
        <a
          class="button button-quiet muted"
          href={paths.signIn(route.value.query.get("next") ?? undefined)}
        >
          {t("sign-in.already")}
        </a>
      </div>
    </Page>
  );
}

/** On the way into a rated table or tournament, its invite stands in for the server's password. */
function invitation() {
  const next = route.peek().query.get("next") ?? "";
  const [, id, invite] = /^#\/(?:t|tournaments)\/(\w+)\?invite=(\w+)/.exec(next) ?? [];
  return { invited_to: id, invite };
}

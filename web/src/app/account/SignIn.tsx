import { useState } from "preact/hooks";
import { Choice, Toggle } from "../../ui/Fields";
import { rich, t } from "../../ui/i18n";
import { toldOfAddress } from "../device/preferences";
import { goNext, paths, route } from "../router";
import { request } from "../server/api";
import { loadMe, me } from "../server/info";
import { Page, useTitle } from "../shell/Page";
import { confirm } from "../shell/questions";
import { toast } from "../shell/toasts";
import { Form, Password, Username, Verbatim } from "./forms";

type Proof = { name: string; password: string } | { code: string };

/** A link's `code` takes a tap, so that neither a preview nor a stranger's link signs anyone in. */
export function SignIn({ code }: { code: string | null }) {
  const [way, setWay] = useState("password");
  // A link may be a stranger's, who must not get a guest's games by one careless tap.
  const [bring, setBring] = useState(!code);
  const here = me.value;
  const guest = here !== null && !here.member;
  useTitle(t("sign-in"));

  async function signIn(proof: Proof) {
    if (guest && !bring && !(await confirm("leave-games", here))) return;
    const body = { ...proof, bring: guest && bring, replace: true };
    await request("POST", "api/sign-in", { body });
    const person = await loadMe();
    if (!person) throw new Error(t("cookies-needed"));
    toldOfAddress.value = person.id;
    toast(t("sign-in.done", person));
    goNext();
  }

  const replacing = here && (
    <div class="replacing">
      <p>{rich(guest ? "sign-in.replaces-guest" : "sign-in.replaces", here)}</p>
      {guest && (
        <Toggle
          label={t("sign-in.bring", here)}
          help={t(bring ? "sign-in.brought" : "sign-in.left")}
          value={bring}
          onChange={setBring}
        />
      )}
    </div>
  );
  return (
    <Page title={t("sign-in")} class="page-narrow">
      {code ? (
        <div class="panel stack">
          <Form yes={t("sign-in.here")} onSubmit={() => signIn({ code })}>
            <p>{t("sign-in.link")}</p>
            {replacing}
          </Form>
          <a class="button button-plain" href={paths.home}>
            {t("cancel")}
          </a>
        </div>
      ) : (
        <>
          <div class="panel">
            <Choice
              label={t("sign-in.with")}
              value={way}
              choices={[
                { value: "password", label: t("password") },
                { value: "code", label: t("code") },
              ]}
              onChange={setWay}
            />
            {way === "password" ? (
              <Form
                key={way}
                yes={t("sign-in")}
                onSubmit={(field) =>
                  signIn({ name: field("username"), password: field("current-password") })
                }
              >
                <Username />
                <Password name="current-password" label={t("password")} />
                {replacing}
              </Form>
            ) : (
              <Form
                key={way}
                yes={t("sign-in")}
                onSubmit={(field) => signIn({ code: field("code").trim() })}
              >
                <Verbatim name="code" label={t("code.yours")} help={t("code.help")} />
                {replacing}
              </Form>
            )}
            {way === "password" && <p class="field muted">{t("sign-in.forgotten")}</p>}
          </div>
          {!here?.member && (
            <div class="panel stack">
              <p>{t("sign-in.new")}</p>
              <a
                class="button button-plain"
                href={paths.becomeMember(route.value.query.get("next") ?? undefined)}
              >
                {t("become-member")}
              </a>
            </div>
          )}
        </>
      )}
    </Page>
  );
}

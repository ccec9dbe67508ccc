import { useEffect, useState } from "preact/hooks";
import type { PersonOut } from "../../generated/wire";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { PersonalCode } from "../person/Codes";
import { rename } from "../person/me";
import { PersonName } from "../person/PersonName";
import { paths, redirect } from "../router";
import { request } from "../server/api";
import { loadMe, me } from "../server/info";
import { AlertsToggle, MenuItem } from "../shell/Menu";
import { Page, useTitle } from "../shell/Page";
import { confirm } from "../shell/questions";
import { complain, toast } from "../shell/toasts";
import { Channels } from "./Channels";
import { Devices } from "./Devices";
import { Form, Password, Username } from "./forms";

export function Account() {
  const person = me.value;
  const [cameAsSomeone] = useState(person !== null);
  useTitle(t("account"));
  useEffect(() => {
    if (!person) redirect(cameAsSomeone ? paths.home : paths.signIn(paths.account));
  }, [person]);
  return person && <Own key={person.id} person={person} />;
}

function Own({ person }: { person: PersonOut }) {
  const [open, setOpen] = useState<"name" | "password" | "erase" | null>(null);
  const close = () => setOpen(null);

  async function signOut() {
    if (!person.member && !(await confirm("guest-sign-out"))) return;
    await request("POST", "api/sign-out");
    await loadMe();
  }

  return (
    <Page title={t("account")} class="account">
      <div class="stack">
        <section class="panel">
          <h2 class="account-name">
            <PersonName name={person.name} member={person.member} />
            <span class="chip">{t(person.member ? "member" : "guest")}</span>
          </h2>
          {!person.member && (
            <div class="stack field">
              <p class="muted">{t("become-member.help")}</p>
              <a class="button button-gold" href={paths.becomeMember(paths.account)}>
                {t("become-member")}
              </a>
            </div>
          )}
          <a class="menu-item" href={paths.profile(person.id)}>
            <Icon name="chart" size={20} /> {t("profile.own")}
          </a>
          <MenuItem icon="edit" onClick={() => setOpen("name")}>
            {t("rename")}
          </MenuItem>
          {person.member ? (
            <MenuItem icon="lock" onClick={() => setOpen("password")}>
              {t("password.change")}
            </MenuItem>
          ) : (
            <a class="menu-item" href={paths.signIn()}>
              <Icon name="person" size={20} /> {t("sign-in.already")}
            </a>
          )}
          <MenuItem icon="leave" onClick={() => signOut().catch(complain)}>
            {t("sign-out")}
          </MenuItem>
        </section>
        <Devices />
        {!person.member && (
          <section class="panel">
            <h2>{t("personal-code")}</h2>
            <PersonalCode />
          </section>
        )}
      </div>
      <div class="stack">
        <section class="panel">
          <h2>{t("channels")}</h2>
          <AlertsToggle />
          <Channels />
        </section>
        <section class="panel">
          <h2>{t("your-data")}</h2>
          <a class="menu-item" href="api/me/records.zip" download>
            <Icon name="download" size={20} /> {t("your-data.download")}
          </a>
          <MenuItem icon="warning" onClick={() => setOpen("erase")}>
            {t("erase")}
          </MenuItem>
        </section>
      </div>
      {open === "name" && (
        <Sheet title={t("rename")} onClose={close}>
          <Form yes={t("save")} onSubmit={(field) => rename(field("username")).then(close)}>
            <Username name={person.name} />
            {person.member && <p class="muted">{t("rename.member")}</p>}
          </Form>
        </Sheet>
      )}
      {open === "password" && <ChangePassword person={person} onClose={close} />}
      {open === "erase" && <Erase person={person} onClose={close} />}
    </Page>
  );
}

interface SheetProps {
  person: PersonOut;
  onClose(): void;
}

function ChangePassword({ person, onClose }: SheetProps) {
  async function change(field: (name: string) => string) {
    const body = { password: field("new-password"), current: field("current-password") };
    await request("PUT", "api/me/password", { body });
    toast(t("password.changed"));
    onClose();
  }

  return (
    <Sheet title={t("password.change")} onClose={onClose}>
      <Form yes={t("save")} onSubmit={change}>
        <Username name={person.name} fixed />
        <Password name="current-password" label={t("password.current")} />
        <Password name="new-password" label={t("password.new")} help={t("password.help")} />
      </Form>
    </Sheet>
  );
}

function Erase({ person, onClose }: SheetProps) {
  async function erase(field: (name: string) => string) {
    const body = person.member ? { password: field("current-password") } : {};
    await request("DELETE", "api/me", { body });
    toast(t("erase.done"));
    await loadMe();
  }

  return (
    <Sheet title={t("erase")} onClose={onClose}>
      <Form yes={t("erase.yes")} look="danger" onSubmit={erase}>
        <p>{t("erase.help")}</p>
        {person.member && <Password name="current-password" label={t("password")} />}
      </Form>
    </Sheet>
  );
}

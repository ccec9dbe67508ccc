import { useState } from "preact/hooks";
import type { DevicesOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { language, t } from "../../ui/i18n";
import { useLoaded, useRefresh } from "../hooks";
import { OtherDevice } from "../person/Codes";
import { request } from "../server/api";
import { confirm } from "../shell/questions";
import { complain } from "../shell/toasts";

const REFRESH_SECONDS = 30;

export function Devices() {
  const [adding, setAdding] = useState(false);
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoaded(
    () => request<DevicesOut>("GET", "api/me/devices"),
    [adding, changes, useRefresh(REFRESH_SECONDS)],
  );

  async function signOut(id: string, label: string) {
    if (!(await confirm("device-sign-out", { label }))) return;
    await request("DELETE", `api/me/devices/${id}`);
    setChanges(changes + 1);
  }

  return (
    <section class="panel devices">
      <h2>{t("devices")}</h2>
      {error && <p class="loss">{error.message}</p>}
      {value?.devices.map(({ id, label: known, seen_at: seen, current, alerts }) => {
        const label = known || t("devices.unknown");
        const date = new Date(seen * 1000).toLocaleDateString(language.value, {
          dateStyle: "long",
        });
        return (
          <div key={id} class="seat-row">
            <Icon name="device" size={22} class="muted" />
            <span class="seat-name">
              <b>{label}</b> {alerts && <Icon name="bell" size={14} label={t("devices.alerts")} />}
              <small class="muted">
                {current ? t("menu-device") : t("devices.seen", { date })}
              </small>
            </span>
            {!current && (
              <Button onClick={() => signOut(id, label).catch(complain)}>
                {t("device-sign-out.yes")}
              </Button>
            )}
          </div>
        );
      })}
      <Button class="panel-action" look="light" icon="plus" onClick={() => setAdding(true)}>
        {t("other-device")}
      </Button>
      {adding && <OtherDevice onClose={() => setAdding(false)} />}
    </section>
  );
}

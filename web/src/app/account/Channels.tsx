/** Alerts through the services where people already look. */

import { useState } from "preact/hooks";
import type { ChannelOut, ChannelsOut } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Fields";
import { t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { useAction, useLoaded } from "../hooks";
import { request } from "../server/api";
import { withPassword } from "../shell/questions";
import { toast } from "../shell/toasts";
import { Form, Verbatim } from "./forms";

const PATH = "api/me/channels";
/** A test waits for the service's own answer. */
const PATIENCE_MS = 60_000;

export function Channels() {
  const [adding, setAdding] = useState(false);
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoaded(() => request<ChannelsOut>("GET", PATH), [adding, changes]);
  if (!value) return error ? <p class="loss">{error.message}</p> : null;
  const { channels, services } = value;
  return (
    <>
      {channels.map((channel) => (
        <Channel key={channel.id} channel={channel} onChange={() => setChanges((n) => n + 1)} />
      ))}
      {services.length > 0 && (
        <>
          {channels.length === 0 && <p class="field muted">{t("channels.help")}</p>}
          <Button class="panel-action" icon="plus" onClick={() => setAdding(true)}>
            {t("channels.add")}
          </Button>
        </>
      )}
      {adding && <NewChannel services={services} onClose={() => setAdding(false)} />}
    </>
  );
}

function Channel({ channel, onChange }: { channel: ChannelOut; onChange(): void }) {
  const { id, service, label, state } = channel;
  const [testing, runTest] = useAction();
  const [removing, runRemove] = useAction();
  const name = t(`service-${service}`);

  async function test() {
    const after = await request<ChannelsOut>("POST", `${PATH}/${id}/test`, {
      patience: PATIENCE_MS,
    });
    const failed = after.channels.find((each) => each.id === id)?.state !== "ready";
    toast(t(failed ? "channels.test-failed" : "channels.tested", { service: name }), failed);
    onChange();
  }

  function confirmAddress(field: (name: string) => string) {
    const body = { code: field("code").trim() };
    return request("POST", `${PATH}/${id}/confirm`, { body }).then(onChange);
  }

  return (
    <div class="channel">
      <div class="seat-row">
        <span class="seat-name">
          <b>{name}</b>
          <small class="muted">{label}</small>
        </span>
        {state !== "unconfirmed" && (
          <Button pending={testing} onClick={() => runTest(test)}>
            {t("channels.test")}
          </Button>
        )}
        <Button
          icon="close"
          label={t("channels.remove", { service: name })}
          pending={removing}
          onClick={() => runRemove(() => request("DELETE", `${PATH}/${id}`).then(onChange))}
        />
      </div>
      {state === "failing" && <p class="refusal">{t("channels.failing")}</p>}
      {state === "unconfirmed" && (
        <Form yes={t("channels.confirm")} look="light" onSubmit={confirmAddress}>
          <Verbatim name="code" label={t("channels.code")} help={t("channels.unconfirmed")} />
        </Form>
      )}
    </div>
  );
}

function NewChannel({ services, onClose }: Pick<ChannelsOut, "services"> & { onClose(): void }) {
  const [service, setService] = useState(services[0]);

  function add(field: (name: string) => string) {
    const body = { service, address: field("address").trim() };
    return withPassword(() => request("POST", PATH, { body, patience: PATIENCE_MS })).then(onClose);
  }

  return (
    <Sheet title={t("channels.add")} onClose={onClose}>
      <Choice
        label={t("channels.service")}
        value={service}
        choices={services.map((value) => ({ value, label: t(`service-${value}`) }))}
        onChange={setService}
      />
      <Form key={service} yes={t("channels.yes")} onSubmit={add}>
        <Verbatim
          name="address"
          label={t(`service-${service}.address`)}
          help={t(`service-${service}.help`)}
          example={t(`service-${service}.example`)}
        />
      </Form>
    </Sheet>
  );
}

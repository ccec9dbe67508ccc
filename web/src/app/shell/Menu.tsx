import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice, Toggle } from "../../ui/Fields";
import { Icon, type IconName } from "../../ui/Icon";
import { LANGUAGES, language, setLanguage, t } from "../../ui/i18n";
import { Sheet } from "../../ui/Sheet";
import { alertsObstacle, installOffer, setAlerts } from "../device/alerts";
import { alertsOn, explained, explaining, soundOn } from "../device/preferences";
import { useAction } from "../hooks";
import { OtherDevice } from "../person/Codes";
import { paths } from "../router";
import { me } from "../server/info";
import { complain } from "./toasts";

/** Each in its own words. */
const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({
  value,
  label: (
    <span lang={value} class="language-name">
      {new Intl.DisplayNames(value, { type: "language" }).of(value)}
    </span>
  ),
}));

export function MenuItem(props: { icon: IconName; onClick(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="menu-item" onClick={props.onClick}>
      <Icon name={props.icon} size={20} />
      {props.children}
    </button>
  );
}

export function Menu({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  const [otherDevice, setOtherDevice] = useState(false);
  if (otherDevice) return <OtherDevice onClose={onClose} />;
  const person = me.value;
  const link = (icon: IconName, href: string, text: string) => (
    <a class="menu-item" href={href} onClick={onClose}>
      <Icon name={icon} size={20} />
      {text}
    </a>
  );
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      {children}
      <h3 class="menu-heading">{person ? <bdi>{person.name}</bdi> : t("you")}</h3>
      {person ? (
        <>
          {link("chart", paths.profile(person.id), t("profile.own"))}
          {link("person", paths.account, t("account"))}
          <MenuItem icon="device" onClick={() => setOtherDevice(true)}>
            {t("other-device")}
          </MenuItem>
        </>
      ) : (
        link("person", paths.signIn(location.hash), t("sign-in"))
      )}
      {link("trophy", paths.ladder(), t("ladder"))}
      <h3 class="menu-heading">{t("menu-device")}</h3>
      <Preferences />
      <Install />
      {link("info", paths.credits, t("credits"))}
    </Sheet>
  );
}

function Preferences() {
  return (
    <>
      <Choice
        label={t("language")}
        value={language.value}
        choices={LANGUAGE_CHOICES}
        onChange={(next) => setLanguage(next).catch(complain)}
      />
      <Toggle
        label={t("sound")}
        value={soundOn.value}
        onChange={(on) => {
          soundOn.value = on;
        }}
      />
      <AlertsToggle />
      <Toggle
        label={t("explaining")}
        help={t("explaining.help")}
        value={explaining.value}
        onChange={(on) => {
          explaining.value = on;
          explained.value = [];
        }}
      />
    </>
  );
}

export function AlertsToggle() {
  const [busy, run] = useAction();
  const obstacle = alertsObstacle();
  return (
    <fieldset disabled={obstacle !== null}>
      <Toggle
        label={t("alerts")}
        help={t(obstacle ?? "alerts.help")}
        value={busy !== alertsOn.value}
        onChange={(on) => busy || run(() => setAlerts(on))}
      />
    </fieldset>
  );
}

function Install() {
  const [explain, setExplain] = useState(false);
  if (matchMedia("(display-mode: standalone)").matches) return null;

  function install() {
    if (installOffer.value) installOffer.value.prompt();
    else setExplain(true);
    installOffer.value = null;
  }

  return (
    <>
      <MenuItem icon="download" onClick={install}>
        {t("install")}
      </MenuItem>
      <p class="muted" role="status">
        {explain && t(isSecureContext ? "install.by-hand" : "install.needs-https")}
      </p>
    </>
  );
}

import { useState } from "preact/hooks";
import type { ForkOut } from "../../generated/wire";
import { GoldButton } from "../../ui/Button";
import { useScene } from "../../ui/context";
import { Choice } from "../../ui/Fields";
import { t } from "../../ui/i18n";
import { PlayerName } from "../../ui/Player";
import { Sheet } from "../../ui/Sheet";
import { playerName } from "../device/preferences";
import { usualLevel } from "../home/opening";
import { useAction } from "../hooks";
import { ensurePerson } from "../person/me";
import { nameOrDefault } from "../players";
import { go, paths } from "../router";
import { make } from "../server/errands";
import { admitted } from "../server/info";
import { LevelField } from "../shell/LevelField";
import { askAdmission, withPassword } from "../shell/questions";

interface Props {
  id: string;
  frame: number;
  seat: number;
  onClose(): void;
}

export function PlayFromHere({ id, frame, seat: usual, onClose }: Props) {
  const { players } = useScene();
  const [seat, setSeat] = useState(usual);
  const [busy, run] = useAction();
  const bot = usualLevel();

  async function open() {
    if (!admitted.peek()) await askAdmission();
    await ensurePerson(nameOrDefault(playerName.value, seat));
    const errand = { table: id, path: "/fork", body: { frame, seat, bot } };
    go(paths.table((await withPassword(() => make<ForkOut>(errand))).id));
  }

  return (
    <Sheet
      title={t("fork")}
      onClose={onClose}
      footer={
        <GoldButton pending={busy} onClick={() => run(open)}>
          {t("fork.yes")}
        </GoldButton>
      }
    >
      <p class="muted">{t("fork.help")}</p>
      <Choice
        label={t("fork.seat")}
        value={seat}
        choices={players.map((player) => ({
          value: player.seat,
          label: <PlayerName player={player} />,
        }))}
        onChange={setSeat}
      />
      <LevelField label={t("fork.level")} value={bot} />
    </Sheet>
  );
}

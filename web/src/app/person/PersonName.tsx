import type { PlayerOut } from "../../generated/wire";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { nameOf } from "../players";
import { paths } from "../router";
import { admitted, me } from "../server/info";

interface Props {
  name: string;
  /** Makes it a link to the profile, where the visitor may see that. */
  person?: string | null;
  member?: boolean;
}

/** Anyone can type a member's name, so the mark says that it is really them. */
export function PersonName({ name, person, member }: Props) {
  const linked = person && (admitted.value || person === me.value?.id);
  return (
    <b class="person-name">
      {linked ? (
        <a href={paths.profile(person)}>
          <bdi>{name}</bdi>
        </a>
      ) : (
        <bdi>{name}</bdi>
      )}
      {member && <Icon name="member" size={15} label={t("member")} />}
    </b>
  );
}

export function SeatName({ player }: { player: PlayerOut }) {
  return <PersonName name={nameOf(player)} person={player.person} member={player.member} />;
}

/** The cards. Each fills the box that it is given, and shows as much as that box has room for. */

import type { ComponentChildren } from "preact";
import { classes, signed } from "../../../ui";
import { has, t } from "../words";
import { type Building, box, type CharacterId, districtOf, isDecorated } from "./figures";
import { Coin, KindBadge, Picture } from "./Pieces";
import { PICTURES } from "./pictures";

interface DistrictProps {
  card: Building;
  /** Under the name, in place of the colour. */
  note?: ComponentChildren;
  /** Over the picture: a price, or points. */
  tag?: ComponentChildren;
  /** What attacking it costs. A card too small for a tag shows this in place of its cost. */
  price?: number | undefined;
  /** How many cards lie under it. */
  covers?: number;
}

export function DistrictCard({ card, note, tag, price, covers }: DistrictProps) {
  const district = districtOf(card);
  const { colour, cost } = box.districts[district];
  return (
    <span class="citadels-district" data-tint={colour}>
      <span class={classes("face", isDecorated(card) && "decorated")}>
        <span class="scene">
          <Picture path={PICTURES[district]} />
          {tag && <span class="tag">{tag}</span>}
          <span class="extras">
            {isDecorated(card) && <Coin>+1</Coin>}
            {Boolean(covers) && <span class="covered">{covers}</span>}
          </span>
        </span>
        <b class="name">
          {t(has(`label-${district}`) ? `label-${district}` : `district-${district}`)}
        </b>
        <small class="note">{note ?? t(`colour-${colour}`)}</small>
        <Coin>{cost}</Coin>
        <KindBadge kind={colour} />
        {price !== undefined && <b class="price">{signed(-price)}</b>}
      </span>
    </span>
  );
}

interface CharacterProps {
  character: CharacterId;
  /** Over the picture: what it would earn, or what befell it. */
  tag?: ComponentChildren;
}

export function CharacterCard({ character, tag }: CharacterProps) {
  const { rank, colour } = box.characters[character];
  return (
    <span class="citadels-character" data-tint={character}>
      <span class="face">
        <span class="window">
          <Picture path={PICTURES[character]} />
          {tag && <span class="tag">{tag}</span>}
        </span>
        <b class="ribbon">{t(`character-${character}`)}</b>
        <span class="blurb">{t(`blurb-${character}`)}</span>
        <b class="citadels-rank">{rank}</b>
        {colour && <KindBadge kind={colour} />}
      </span>
    </span>
  );
}

/** The cards. Each fills the box that it is given, and shows as much as that box has room for. */

import type { ComponentChildren } from "preact";
import { signed } from "../../../ui";
import { box, districtOf, isDecorated } from "../cards/figures";
import type { BuildingId, CharacterId } from "../view";
import { has, t } from "../words";
import { Coin, KindBadge, Picture, tint } from "./Pieces";

interface DistrictProps {
  card: BuildingId;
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
    <span class="citadels-district" style={tint(colour)}>
      <span class="face">
        <span class="scene">
          <Picture of={district} />
          {tag && <span class="tag">{tag}</span>}
          <span class="extras">
            {isDecorated(card) && <Coin>+1</Coin>}
            {Boolean(covers) && <span class="covered">{covers}</span>}
          </span>
        </span>
        <b class="name">
          {t(has(`label-${district}`) ? `label-${district}` : `district-${district}`)}
        </b>
        <small class="note one-line">{note ?? t(`colour-${colour}`)}</small>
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
    <span class="citadels-character" style={tint(character)}>
      <span class="face">
        <span class="window">
          <Picture of={character} />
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

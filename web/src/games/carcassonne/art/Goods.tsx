/** The three goods, each with a frame of its own shape. The tiles bear the same drawings. */

import cloth from "./goods/cloth.svg?raw";
import grain from "./goods/grain.svg?raw";
import wine from "./goods/wine.svg?raw";

export const GOODS_DRAWINGS = { wine, grain, cloth };

interface Props {
  goods: keyof typeof GOODS_DRAWINGS;
  size?: number;
}

/** Screen readers skip it: the text beside it names the goods. */
export function GoodsIcon({ goods, size = 20 }: Props) {
  const address = `data:image/svg+xml,${encodeURIComponent(GOODS_DRAWINGS[goods])}`;
  return <img class="cc-goods" src={address} width={size} height={size} alt="" draggable={false} />;
}

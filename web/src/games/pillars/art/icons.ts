/** The picture of each card. */

import amphora from "game-icons/amphora";
import anvil from "game-icons/anvil";
import brickWall from "game-icons/brick-wall";
import cardPick from "game-icons/card-pick";
import cauldron from "game-icons/cauldron";
import checkedShield from "game-icons/checked-shield";
import chisel from "game-icons/chisel";
import church from "game-icons/church";
import crossedSwords from "game-icons/crossed-swords";
import crown from "game-icons/crown";
import crystalBall from "game-icons/crystal-ball";
import defensiveWall from "game-icons/defensive-wall";
import diamondRing from "game-icons/diamond-ring";
import flatHammer from "game-icons/flat-hammer";
import handSaw from "game-icons/hand-saw";
import hoodedFigure from "game-icons/hooded-figure";
import meeple from "game-icons/meeple";
import monkFace from "game-icons/monk-face";
import openTreasureChest from "game-icons/open-treasure-chest";
import ore from "game-icons/ore";
import partyFlags from "game-icons/party-flags";
import payMoney from "game-icons/pay-money";
import pencilRuler from "game-icons/pencil-ruler";
import philosopherBust from "game-icons/philosopher-bust";
import pipeOrgan from "game-icons/pipe-organ";
import popeCrown from "game-icons/pope-crown";
import prayer from "game-icons/prayer";
import quillInk from "game-icons/quill-ink";
import ringingBell from "game-icons/ringing-bell";
import roundBottomFlask from "game-icons/round-bottom-flask";
import sheep from "game-icons/sheep";
import snowflake2 from "game-icons/snowflake-2";
import stoneBlock from "game-icons/stone-block";
import stoneCrafting from "game-icons/stone-crafting";
import swordSmithing from "game-icons/sword-smithing";
import threeFriends from "game-icons/three-friends";
import tiedScroll from "game-icons/tied-scroll";
import towerFall from "game-icons/tower-fall";
import trowel from "game-icons/trowel";
import visoredHelm from "game-icons/visored-helm";
import waxSeal from "game-icons/wax-seal";
import wheelbarrow from "game-icons/wheelbarrow";
import woodBeam from "game-icons/wood-beam";
import wool from "game-icons/wool";
import yarn from "game-icons/yarn";

export const TRADE_PICTURES: Record<string, { icon: string; tone: string }> = {
  mixer: { icon: cauldron, tone: "ochre" },
  woodworker: { icon: handSaw, tone: "oak" },
  stonecutter: { icon: stoneCrafting, tone: "slate" },
  toolmaker: { icon: anvil, tone: "plum" },
  mason: { icon: trowel, tone: "slate" },
  architect: { icon: pencilRuler, tone: "plum" },
  potter: { icon: amphora, tone: "clay" },
  carpenter: { icon: woodBeam, tone: "oak" },
  sculptor: { icon: philosopherBust, tone: "indigo" },
  glassblower: { icon: roundBottomFlask, tone: "teal" },
  goldsmith: { icon: diamondRing, tone: "ochre" },
  bellmaker: { icon: ringingBell, tone: "indigo" },
  organbuilder: { icon: pipeOrgan, tone: "teal" },
};

export const ADVANTAGE_ICONS: Record<string, string> = {
  richard: visoredHelm,
  aliena: wool,
  tom: brickWall,
  jack: chisel,
  otto: stoneBlock,
  francis: quillInk,
  philip: monkFace,
  ellen: crystalBall,
  thomas: popeCrown,
  remigius: hoodedFigure,
  exemption: tiedScroll,
  madonna: prayer,
  woolfair: sheep,
  toledo: swordSmithing,
  festivities: partyFlags,
  completion: church,
};

export const EVENT_ICONS: Record<string, string> = {
  gift: openTreasureChest,
  ore: ore,
  wool: yarn,
  volunteers: threeFriends,
  hammer: flatHammer,
  william: payMoney,
  conflict: crossedSwords,
  winter: snowflake2,
  collapse: towerFall,
  wall: defensiveWall,
};

export const ICONS = {
  advantage: tiedScroll,
  bishop: popeCrown,
  card: cardPick,
  court: crown,
  hammer: flatHammer,
  protection: checkedShield,
  seal: waxSeal,
  waste: wheelbarrow,
  worker: meeple,
};

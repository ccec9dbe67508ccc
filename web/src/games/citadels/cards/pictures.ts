import smithy from "game-icons/anvil-impact";
import armory from "game-icons/barrel";
import poorHouse from "game-icons/bed";
import library from "game-icons/bookshelf";
import alchemist from "game-icons/bubbling-flask";
import cathedral from "game-icons/byzantin-temple";
import hospital from "game-icons/caduceus";
import emperor from "game-icons/caesar";
import harbor from "game-icons/caravel";
import ballRoom from "game-icons/carnival-mask";
import church from "game-icons/church";
import assassin from "game-icons/cloak-dagger";
import crown from "game-icons/crown";
import skull from "game-icons/death-skull";
import greatWall from "game-icons/defensive-wall";
import manor from "game-icons/family-house";
import flames from "game-icons/flame";
import park from "game-icons/fruit-tree";
import university from "game-icons/graduate-cap";
import graveyard from "game-icons/graveyard";
import temple from "game-icons/greek-temple";
import fortress from "game-icons/guarded-tower";
import prison from "game-icons/imprisoned";
import palace from "game-icons/indian-palace";
import laurels from "game-icons/laurels";
import lighthouse from "game-icons/lighthouse";
import spell from "game-icons/magic-swirl";
import barracks from "game-icons/medieval-barracks";
import castle from "game-icons/medieval-gate";
import market from "game-icons/medieval-pavilion";
import townHall from "game-icons/medieval-village-01";
import abbot from "game-icons/monk-face";
import observatory from "game-icons/observatory";
import imperialTreasury from "game-icons/open-treasure-chest";
import artist from "game-icons/palette";
import architect from "game-icons/pencil-ruler";
import museum from "game-icons/philosopher-bust";
import bishop from "game-icons/pope-crown";
import queen from "game-icons/queen-crown";
import bellTower from "game-icons/ringing-bell";
import thief from "game-icons/robber";
import laboratory from "game-icons/round-bottom-flask";
import merchant from "game-icons/scales";
import diplomat from "game-icons/scroll-quill";
import navigator from "game-icons/ship-wheel";
import tradingPost from "game-icons/shop";
import schoolOfMagic from "game-icons/spell-book";
import dragonGate from "game-icons/spiked-dragon-head";
import hauntedCity from "game-icons/spooky-house";
import quarry from "game-icons/stone-pile";
import throneRoom from "game-icons/stone-throne";
import keep from "game-icons/stone-tower";
import loot from "game-icons/swap-bag";
import tavern from "game-icons/tavern-sign";
import king from "game-icons/throne-king";
import mapRoom from "game-icons/treasure-map";
import monastery from "game-icons/viking-church";
import warlord from "game-icons/visored-helm";
import watchtower from "game-icons/watchtower";
import factory from "game-icons/water-mill";
import taxCollector from "game-icons/wax-seal";
import wishingWell from "game-icons/well";
import witch from "game-icons/witch-face";
import magician from "game-icons/wizard-face";
import wizard from "game-icons/wizard-staff";
import docks from "game-icons/wooden-crate";

export const CHARACTER_PICTURES = {
  assassin,
  witch,
  thief,
  tax_collector: taxCollector,
  magician,
  wizard,
  king,
  emperor,
  bishop,
  abbot,
  merchant,
  alchemist,
  architect,
  navigator,
  warlord,
  diplomat,
  artist,
  queen,
};

export const DISTRICT_PICTURES = {
  manor,
  castle,
  palace,
  temple,
  church,
  monastery,
  cathedral,
  tavern,
  trading_post: tradingPost,
  market,
  docks,
  harbor,
  town_hall: townHall,
  watchtower,
  prison,
  barracks,
  fortress,
  haunted_city: hauntedCity,
  keep,
  imperial_treasury: imperialTreasury,
  map_room: mapRoom,
  wishing_well: wishingWell,
  laboratory,
  smithy,
  observatory,
  graveyard,
  library,
  school_of_magic: schoolOfMagic,
  great_wall: greatWall,
  university,
  dragon_gate: dragonGate,
  lighthouse,
  armory,
  museum,
  poor_house: poorHouse,
  bell_tower: bellTower,
  quarry,
  factory,
  park,
  hospital,
  throne_room: throneRoom,
  ball_room: ballRoom,
};

export const PICTURES = { ...CHARACTER_PICTURES, ...DISTRICT_PICTURES };

export const SIGNS = { crown, skull, loot, spell, laurels, flames };

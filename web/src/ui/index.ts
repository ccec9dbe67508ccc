/** The kit that every game's screen is made of. */

export { Button, GoldButton, pressable, Tool } from "./Button";
export { classes } from "./classes";
export { useScene } from "./context";
export { COLOURS, EMBLEM_PATHS, Emblem } from "./Emblem";
export { Choice, More, Stepper, Toggle } from "./Fields";
export { ActionBar, Status, useHold, Waiting, WithoutBar } from "./Frame";
export type * from "./game";
export { type Gesture, useChoice, useGesture, usePreview } from "./gesture";
export { described, GameIcon, Icon, type IconName, Sprite } from "./Icon";
export { assumeFacts, figure, language, listOf, signed, wordsFor } from "./i18n";
export { focusFirst, GOLD_BUTTON, useKeyboardPlace } from "./keyboard";
export { EventSentence, eventFacts, eventText, LogCard, LogHeading, LogLine } from "./Log";
export { narrow, reducedMotion } from "./media";
export { arrive, fly, flyPoints, flySeveral, pulse, type Spot, useNewEvents } from "./motion";
export { isReader, PlayerName, PlayerPanel, Players, Score, SeatMarks, shortName } from "./Player";
export { Figure, Gallery, Note, RulesSection } from "./Rules";
export { closeSheetAround, Sheet } from "./Sheet";
export { type Size, useSize } from "./size";
export { remembered } from "./storage";
export { useAfter } from "./timer";
export { hideTip, hoverTip, showTip } from "./tips";

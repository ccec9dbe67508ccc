// Generated from the server's OpenAPI document. To refresh it, in web/:
// python -m tablee.server.openapi | node build/wire.js > src/app/server/wire.ts

export type Wire =
  | ChatIn
  | ChatOut
  | DeviceIn
  | ErrorOut
  | ExampleOut
  | FrameOut
  | GameOut
  | GamesOut
  | HealthOut
  | HintOut
  | LogOut
  | MarkOut
  | MessageOut
  | MessagesOut
  | MoveIn
  | MovedOut
  | MovesIn
  | NewTableOut
  | OpenedOut
  | PlayerOut
  | PositionOut
  | PreviewOut
  | PromptOut
  | PushIn
  | PushOffIn
  | ReplayOut
  | ReviewOut
  | SeatIn
  | SeatOut
  | SeatPatch
  | ServerOut
  | SetupIn
  | SetupOut
  | StandingOut
  | SummariesIn
  | SummariesOut
  | SummaryOut
  | TableIn
  | TableOut
  | TablePatch
  | UndoIn;

export interface ChatIn {
  text: string;
  phrase?: string | null;
  invite?: string | null;
  name?: string | null;
}
export interface ChatOut {
  token: string | null;
}
export interface DeviceIn {
  /**
   * @maxItems 100
   */
  tokens: string[];
}
export interface ErrorOut {
  error: string;
  message: string;
  reason?: string;
  facts?: {
    [k: string]: unknown;
  };
}
export interface ExampleOut {
  view: {
    [k: string]: unknown;
  };
}
export interface FrameOut {
  seat: number | null;
  move: string | null;
  scores: number[];
  log_length: number;
}
export interface GameOut {
  name: string;
  least: number;
  most: number;
  defaults: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface GamesOut {
  games: GameOut[];
}
export interface HealthOut {
  ready: boolean;
}
export interface HintOut {
  prompt: string;
  move: string;
  moves: string[];
}
export interface LogOut {
  events: {
    [k: string]: unknown;
  }[];
}
export interface MarkOut {
  frame: number;
  seat: number;
  played: string;
  better: string;
  loss: number;
}
export interface MessageOut {
  id: number;
  player: number;
  name: string;
  text: string;
  phrase: string | null;
}
export interface MessagesOut {
  messages: MessageOut[];
}
export interface MoveIn {
  prompt: string;
  move: string;
}
export interface MovedOut {
  id: string;
  game: string;
  status: "open" | "playing" | "over";
  closed: boolean;
  version: number;
  players: number;
  seats: PlayerOut[];
  you: number | null;
  seat: number | null;
  move_seconds: number | null;
  log_length: number;
  invite: string | null;
  options: {
    [k: string]: unknown;
  };
  fault: ("unreadable" | "newer_rules" | "engine") | null;
  listed: boolean;
  shuffle: boolean;
  view: {
    [k: string]: unknown;
  } | null;
  prompt: PromptOut | null;
  deadline: number | null;
  can_undo: boolean;
  can_hint: boolean;
  standing: StandingOut;
  alerts: boolean;
  latest: {
    [k: string]: unknown;
  }[];
  chat: MessageOut[];
  rematch: string | null;
  answered: string[];
  overtaken: boolean;
}
export interface PlayerOut {
  id: number;
  name: string;
  colour: "red" | "blue" | "green" | "white" | "purple" | "orange" | "teal" | "pink";
  host: boolean;
  seat: number | null;
  bot: string | null;
  left: boolean;
  stand_in: boolean;
  to_act: boolean;
  deadline: number | null;
  absent_at: number | null;
  device: number | null;
}
export interface PromptOut {
  id: string;
  moves: string[];
  cautions: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface StandingOut {
  offered: string[];
  chosen: string[];
}
export interface MovesIn {
  /**
   * @maxItems 100
   */
  moves: string[];
}
export interface NewTableOut {
  id: string;
  invite: string;
  token: string;
}
export interface OpenedOut {
  id: string;
}
export interface PositionOut {
  view: {
    [k: string]: unknown;
  };
  moves: string[];
  views:
    | {
        [k: string]: unknown;
      }[]
    | null;
  events: {
    [k: string]: unknown;
  }[];
}
export interface PreviewOut {
  view: {
    [k: string]: unknown;
  };
  moves: string[];
  cautions: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  events: {
    [k: string]: unknown;
  }[];
  played: number;
}
export interface PushIn {
  endpoint: string;
  keys: PushKeys;
  language?: string | null;
  replaces?: string | null;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface PushOffIn {
  endpoint: string;
}
export interface ReplayOut {
  frames: FrameOut[];
  events: {
    [k: string]: unknown;
  }[];
}
export interface ReviewOut {
  status: "none" | "running" | "done" | "failed";
  progress: number;
  marks: MarkOut[];
}
/**
 * A person's `invite` and `name`, a `bot`'s level, or the code of the owner's `link`.
 */
export interface SeatIn {
  invite?: string | null;
  name?: string | null;
  colour?: ("red" | "blue" | "green" | "white" | "purple" | "orange" | "teal" | "pink") | null;
  bot?: string | null;
  link?: string | null;
}
export interface SeatOut {
  token: string | null;
  player: number;
}
export interface SeatPatch {
  name?: string | null;
  colour?: ("red" | "blue" | "green" | "white" | "purple" | "orange" | "teal" | "pink") | null;
  bot?: string | null;
}
export interface ServerOut {
  version: string;
  now: number;
  base_url: string | null;
  password: boolean;
  push_key: string;
  levels: string[];
  colours: ("red" | "blue" | "green" | "white" | "purple" | "orange" | "teal" | "pink")[];
  longest_name: number;
  longest_message: number;
}
export interface SetupIn {
  game: string;
  players: number;
  options?: {
    [k: string]: unknown;
  } | null;
}
export interface SetupOut {
  options: {
    [k: string]: unknown;
  };
}
export interface SummariesIn {
  /**
   * @maxItems 100
   */
  tables: HeldSeat[];
}
export interface HeldSeat {
  id: string;
  token?: string | null;
}
export interface SummariesOut {
  tables: SummaryOut[];
}
export interface SummaryOut {
  id: string;
  game: string;
  status: "open" | "playing" | "over";
  closed: boolean;
  version: number;
  players: number;
  seats: PlayerOut[];
  you: number | null;
  seat: number | null;
  move_seconds: number | null;
  log_length: number;
  invite: string | null;
  your_turn: boolean;
  removed: boolean;
  winners: number[];
  changed_at: number;
}
export interface TableIn {
  game: string;
  players: number;
  options?: {
    [k: string]: unknown;
  } | null;
  name: string;
  colour?: ("red" | "blue" | "green" | "white" | "purple" | "orange" | "teal" | "pink") | null;
  move_seconds?: number | null;
  listed?: boolean | null;
  shuffle?: boolean | null;
}
export interface TableOut {
  id: string;
  game: string;
  status: "open" | "playing" | "over";
  closed: boolean;
  version: number;
  players: number;
  seats: PlayerOut[];
  you: number | null;
  seat: number | null;
  move_seconds: number | null;
  log_length: number;
  invite: string | null;
  options: {
    [k: string]: unknown;
  };
  fault: ("unreadable" | "newer_rules" | "engine") | null;
  listed: boolean;
  shuffle: boolean;
  view: {
    [k: string]: unknown;
  } | null;
  prompt: PromptOut | null;
  deadline: number | null;
  can_undo: boolean;
  can_hint: boolean;
  standing: StandingOut;
  alerts: boolean;
  latest: {
    [k: string]: unknown;
  }[];
  chat: MessageOut[];
  rematch: string | null;
}
export interface TablePatch {
  players?: number | null;
  options?: {
    [k: string]: unknown;
  } | null;
  move_seconds?: number | null;
  listed?: boolean | null;
  shuffle?: boolean | null;
  order?: number[] | null;
}
export interface UndoIn {
  version: number;
}

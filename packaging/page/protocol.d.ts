// What the app and the page say to each other, for `tsc --checkJs`.

type App = import("../../gm_studio/phones/page/main.js").Page;

type Rich = (
  string | { formula: string; speech: string; width: number; ascent: number; descent: number }
)[];
type Clock = { total: number; left: number; runs: boolean };
type Verdict = { won: boolean | null; words: string; answer: Rich; note?: Rich };

interface Row {
  team: number;
  name: string;
  symbol: string;
  state: "open" | "phone" | "entered" | "near";
  value?: string | null;
  right?: boolean;
}

interface Question {
  id: number | string;
  text: Rich;
  picture?: string;
  unit?: string;
  input: "options" | "keypad" | "text";
  keys?: string[];
  options?: { letter: string; text: Rich; picture?: string }[];
  instruction?: string;
  answer?: string | null;
  open: boolean;
  why?: string;
}

interface View {
  type: "view";
  /** The page makes "held" itself, of a view that has a `wait`. */
  screen: "lobby" | "wait" | "pick" | "question" | "verdict" | "final" | "remote" | "trial" | "held";
  /** The seconds until the board tells what this view does. */
  wait?: number;
  step?: number | string;
  title?: string;
  teams?: { name: string; symbol: string; joined: number; computer?: boolean }[];
  seen?: number;
  me?: { name: string; symbol: string; score: string; place: number; die?: number };
  headline?: string;
  subline?: string;
  clock?: Clock | null;
  question?: Question;
  verdict?: Verdict;
  pick?: {
    options: { place: number; name: string }[];
    lit: string;
    may_pass: boolean;
    sources?: number[];
  };
  holdings?: string;
  symbols?: string[];
  button?: string;
  undo?: string;
  blank?: boolean;
  needs_key?: boolean;
  rows?: Row[];
}

type Words = { type: "words"; language: string; words: Record<string, string> };
type Secret = { type: "secret"; answer: Rich; note?: Rich };
type Incoming =
  | View
  | Words
  | Secret
  | { type: "seat"; token: string }
  | { type: "ack"; id: string; ok: boolean; why?: string }
  | { type: "away"; why: string }
  | { type: "pong" };

interface Command {
  do: string;
  step?: View["step"];
  question?: Question["id"];
  team?: number;
  value?: string | null;
  place?: number | null;
  from?: number;
  seen?: number;
  right?: boolean;
}
type Outgoing = Command & { id: string };

interface MapShape {
  type: "map";
  size: number[];
  symbols: string[];
  lands: { name: string; path: string; centre: number[] }[];
  background: string[];
}
type GridShape = { type: "grid"; rows: string[]; names: string[]; symbols: string[] };
type Shape = MapShape | GridShape;

/** What only this phone knows, until the next question or step. */
interface Local {
  lifted?: number;
  opened?: number;
  isHeld?: boolean;
  secret?: Secret;
}

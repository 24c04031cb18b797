import type { Strength } from "../rules/random";
import type { Notice, Parsed } from "../rules/text/notice";
import type { Source } from "../platform/library";
import type { Data, GameId } from "../platform/system";
import type { Catalog, ItemKey } from "../creation/catalog";
import type { ContentEntry } from "./buttons";
import type { Figure, Section } from "../ui/section";

export interface NewActor extends Source {
  items: Source[];
}

export type Build = Pick<NewActor, "system" | "items">;

export interface WizardPage {
  /** Labeled `FRG.Content.Step.<id>`. */
  id: string;
  /** Called only for the step in view. */
  sections(): Section[];
  broken: Notice[];
}

/** The choices of one character in the making. Nothing is stored until `build` is called. */
export interface Creator {
  steps(): WizardPage[];
  /** The numbers that follow from the choices so far. */
  summary(): Figure[][];
  build(): Build;
}

export interface Pasted {
  name: string;
  type: string;
  preview: Section[];
  build(): Build;
}

export interface ImportRow {
  line: number;
  name: string;
  /** The row as we understood it. */
  detail: string;
  problems: Notice[];
  /** It has only what the row gives, so a second import leaves other fields alone. Absent if there are problems. */
  item?: Source;
  /** What follows from the row, for a new item only. */
  defaults?: Data;
  /** A keyed field that the row gives whole, so that an item loses the entries that the row lacks. */
  whole?: string;
}

export interface Tables {
  read(text: string, only?: string): Parsed<{ kind: string; rows: ImportRow[] }>;
  /** Equal for an item and the row that describes it. */
  keyOf: ItemKey;
}

/** What a game brings to the shared creator, paste and import windows. */
export interface GameContent {
  id: GameId;
  characters: ContentEntry["characters"];
  catalog(): Promise<Catalog>;
  creator(catalog: Catalog): Creator;
  randomNpc(strength: Strength, catalog: Catalog): NewActor;
  /** Without a subtype, the text decides. */
  readPasted(text: string, catalog: Catalog, type?: string): Parsed<Pasted>;
  tables: Tables;
  advance(actor: Actor): Promise<unknown>;
  advanceParty(): Promise<unknown>;
  /** Two actors of the game's pack, and the squares between them. */
  sample: { names: [string, string]; apart: number };
}

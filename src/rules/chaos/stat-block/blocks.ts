import { type BlockGrammar, readStatBlocks } from "../../text/blocks";
import type { Parsed } from "../../text/notice";
import { CHARACTERISTICS } from "../characteristics";
import { PATTERNS } from "./fields";
import { parseStatBlock, type StatBlock } from "./index";

const VITAL = ["hp", "race", ...CHARACTERISTICS];

const keysOf = (block: StatBlock): string[] =>
  [...VITAL, "av", "ar", "save", "speed"].filter((key) => key in block);

export const BLOCKS: BlockGrammar<StatBlock> = {
  patterns: PATTERNS,
  parse: parseStatBlock,
  keysOf,
  isWhole: (block) => "hp" in block || "race" in block || keysOf(block).length > 2,
};

/** Reads a page of monsters and NPCs, or a table with one to a row. */
export const parseStatBlocks = (text: string): Parsed<StatBlock[]> => readStatBlocks(text, BLOCKS);

import { type BlockGrammar, readStatBlocks } from "../../text/blocks";
import type { Parsed } from "../../text/notice";
import { PATTERNS } from "./fields";
import { parseStatBlock, type StatBlock } from "./index";

export const BLOCKS: BlockGrammar<StatBlock> = {
  patterns: PATTERNS,
  parse: parseStatBlock,
  keysOf({ attributes, tiers }) {
    const scores = Object.keys(attributes);
    // Skills without scores may go on from the block above, but scores and skills twice over are two icons.
    return scores.length && tiers.length ? [...scores, "tiers"] : scores;
  },
  isWhole({ attributes, tiers, weapons }) {
    const scores = Object.keys(attributes).length;
    return scores > 2 || (scores > 0 && tiers.length + weapons.length > 0);
  },
};

/** Reads a page of icons, or a table with one to a row. */
export const parseStatBlocks = (text: string): Parsed<StatBlock[]> => readStatBlocks(text, BLOCKS);

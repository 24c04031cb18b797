// What is exported here has to keep working in every later release. docs/api.md lists it.
export { rating } from "./armor";
export { modifier } from "./characteristics";
export { splitDamage, type Split } from "./damage";
export { hitChance, rollNeeded } from "./defense";
export { parseStatBlock, type StatBlock } from "./stat-block";
export { parseStatBlocks } from "./stat-block/blocks";

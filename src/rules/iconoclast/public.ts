// What is exported here has to keep working in every later release. docs/api.md lists it.
export { absorb, type Absorbed, type Layer } from "./armor";
export { derive, type Attributes, type Derived } from "./attributes";
export { openBeats } from "./beats";
export { avoidChance, avoids, succeeds } from "./checks";
export { damage, hitChance } from "./damage";
export { parseStatBlock, type StatBlock } from "./stat-block";
export { parseStatBlocks } from "./stat-block/blocks";

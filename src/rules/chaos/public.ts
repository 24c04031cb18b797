export * from ".";
export { parseStatBlock, type StatBlock } from "./stat-block";

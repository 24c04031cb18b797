export * as chaos from "./chaos/public";
export * as iconoclast from "./iconoclast/public";
export type { Notice, Parsed } from "./text/notice";

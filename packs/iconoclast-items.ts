import { folder } from "./documents.ts";
import { publishedWeapons, samples } from "./iconoclast/items.ts";

export default [
  folder({ key: "iconoclast/weapons", name: "Published weapons" }),
  folder({ key: "iconoclast/samples", name: "Our samples" }),
  ...publishedWeapons,
  ...samples,
];

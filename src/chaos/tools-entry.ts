import type { ContentEntry } from "../tools/buttons";

export const chaosContent: ContentEntry = {
  characters: ["adventurer", "chaosNpc"],
  load: () => import("./tools"),
};

import type { ContentEntry } from "../tools/buttons";

export const iconoclastContent: ContentEntry = {
  characters: ["icon", "iconNpc"],
  load: () => import("./tools"),
};

import type { ContentEntry } from "../../ui/content/entry";

export const iconoclastContent: ContentEntry = { characters: ["icon", "iconNpc"], load: () => import(".") };

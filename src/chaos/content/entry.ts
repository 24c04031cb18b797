import type { ContentEntry } from "../../ui/content/entry";

export const chaosContent: ContentEntry = { characters: ["adventurer", "chaosNpc"], load: () => import(".") };

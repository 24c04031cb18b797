export const SYSTEM_ID = "forge-rpg";

/** The version of the stored data's format. */
export const FORMAT = 2;

export const GAME_IDS = ["iconoclast", "chaos"] as const;
export type GameId = (typeof GAME_IDS)[number];

export type Data = Record<string, unknown>;

/** The path of an icon. Give the name as a literal: the build ships the icons that it finds named so. */
export const icon = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

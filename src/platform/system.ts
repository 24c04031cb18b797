export const SYSTEM_ID = "forge-rpg";

/** The version of the stored data's format. */
export const FORMAT = 1;

export const GAME_IDS = ["iconoclast", "chaos"] as const;
export type GameId = (typeof GAME_IDS)[number];

export type Data = Record<string, unknown>;

/** The build looks for calls with a literal name, and ships those icons. */
export const icon = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

const NAMES = "field group button blocks identity fields tiles items effects conditions notes lines figures";

/** The partials that both games' sheets, cards and dialogs are made of. */
export const PARTIALS = NAMES.split(" ").map((name) => `parts/${name}`);

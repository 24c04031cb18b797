import { BY_THE_BOOK, HOUSE_RULES, type HouseRule, type HouseRules } from "../rules/chaos";
import { Setting } from "../platform/settings";

export const HOUSE_RULE_SETTINGS = HOUSE_RULES.map((rule) => new Setting<boolean>(rule, false));

export const initiativeBySide = new Setting<boolean>("initiativeBySide", false);

export const rulesWith = (on: readonly HouseRule[]): HouseRules => ({
  ...BY_THE_BOOK,
  ...Object.fromEntries(on.map((rule) => [rule, true])),
});

export const playsBy = (rule: HouseRule): boolean => !!HOUSE_RULE_SETTINGS[HOUSE_RULES.indexOf(rule)]?.value;

export const houseRulesOn = (): HouseRule[] => HOUSE_RULES.filter(playsBy);

/** The rules that this world plays by now. */
export const houseRules = (): HouseRules => rulesWith(houseRulesOn());

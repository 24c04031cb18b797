import { DART } from "../../src/rules/chaos";
import { entry } from "./entry";

export const dart = entry("chaosWeapon", "weapons", "dart", ["Dart", "dart", "It is only thrown."], {
  ...DART,
  skill: "Throwing",
});

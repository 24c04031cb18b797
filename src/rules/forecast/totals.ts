import { minimumOf, type Dice } from "../dice";

/** Each total that dice can show, with its chance. */
export function totalsOf(dice: Dice): { total: number; chance: number }[] {
  let chances = Float64Array.of(1);
  for (const { count, faces } of dice.groups) {
    for (let die = 0; die < count; die++) {
      const before = chances;
      chances = new Float64Array(before.length + faces - 1);
      for (let index = 0, reach = 0; index < chances.length; index++) {
        // Reading outside a list is many times slower than asking first.
        const enters = index < before.length ? (before[index] ?? 0) : 0;
        reach += enters - (index >= faces ? (before[index - faces] ?? 0) : 0);
        chances[index] = reach / faces;
      }
    }
  }
  const least = minimumOf(dice);
  return [...chances].map((chance, index) => ({ total: least + index, chance }));
}

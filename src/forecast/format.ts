/** A number as the user's language writes it, with exactly this many decimals. */
export const formatNumber = (value: number, decimals = 0): string => {
  const format = (FORMATS[decimals] ??= new Intl.NumberFormat(game.i18n.lang, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }));
  return format.format(value);
};

const FORMATS: Intl.NumberFormat[] = [];

/** To a tenth of a percent, but never rounded to a certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.001) return `<${formatNumber(0.1, 1)}%`;
  if (chance < 1 && chance > 0.999) return `>${formatNumber(99.9, 1)}%`;
  return `${formatNumber(100 * chance, chance % 1 ? 1 : 0)}%`;
}

/** For a CSS length. */
export const cssPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;

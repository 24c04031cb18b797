import { derive, type Attributes } from "../../src/rules/iconoclast";

/** The part of an icon's `system` that has each of its pools full. */
export function fullPools(attributes: Attributes): object {
  const { trauma, vitality, meta } = derive(attributes);
  return { trauma: { value: trauma }, vitality: { value: vitality }, meta: { value: meta } };
}

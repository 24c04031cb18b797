import { icon } from "../../src/platform/system";
import { item, type PackDocument } from "../documents";

/** What a pack adds to a table's numbers: a name, an icon, and perhaps a remark in our own words. */
export type Label = readonly [name: string, icon: string, remark?: string];

export const paragraph = (text = ""): string => text && `<p>${text}</p>`;

export function entry(type: string, folder: string, key: string, label: Label, system: object): PackDocument {
  const [name, img, remark] = label;
  return item({
    key: `chaos/${folder}/${key}`,
    name,
    type,
    img: icon(img),
    folder: `chaos/${folder}`,
    system: { key, notes: paragraph(remark), ...system },
  });
}

/** One document for each label, under the same keys. */
export function entries<Key extends string>(
  labels: Record<Key, Label>,
  make: (key: Key, label: Label) => PackDocument,
): Record<Key, PackDocument> {
  // Object.keys and Object.fromEntries forget the type of the keys.
  const keys = Object.keys(labels) as Key[];
  return Object.fromEntries(keys.map((key) => [key, make(key, labels[key])])) as Record<Key, PackDocument>;
}

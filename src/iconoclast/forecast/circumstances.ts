// The distance, light and cover of a forecast, as the window asks for them and as the engine takes them.
import { FARTHEST } from "../../rules/forecast/distance";
import { DARKNESS, GLARE } from "../../rules/iconoclast";
import type { Terrain } from "../../rules/iconoclast/forecast";
import { viewedScene } from "../../platform/scene";
import { t } from "../../platform/text";
import type { Circumstances } from "../../forecast/game";
import type { FieldView } from "../../ui/field";
import { tableField } from "../play/options";
import { lightIn } from "../play/situation";

const field = (name: string, more: Partial<FieldView>): FieldView => ({
  name,
  label: t(`Forecast.iconoclast.Circumstance.${name}`),
  ...more,
});

export const circumstances = (scene = viewedScene()): { fields: FieldView[]; values: Circumstances } => ({
  fields: [
    field("distance", {
      number: { min: 0, max: FARTHEST, nullable: true },
      hint: t("Forecast.iconoclast.Circumstance.distanceHint"),
      wide: true,
    }),
    tableField("darkness"),
    tableField("glare"),
    ...["partyCover", "foeCover"].map((name) => field(name, { number: { min: 0, max: 100 } })),
  ],
  values: { distance: null, ...lightIn(scene), partyCover: 0, foeCover: 0 },
});

const isRow = <T extends object>(table: T, key: unknown): key is keyof T =>
  typeof key === "string" && Object.hasOwn(table, key);

export const terrainOf = ({ distance, darkness, glare, partyCover, foeCover }: Circumstances): Terrain => ({
  distance: typeof distance === "number" ? distance : null,
  darkness: isRow(DARKNESS, darkness) ? darkness : "none",
  glare: isRow(GLARE, glare) ? glare : "none",
  cover: [Number(partyCover) || 0, Number(foeCover) || 0],
});

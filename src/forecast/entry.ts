import { onHook } from "../platform/hooks";
import { gameSetting } from "../platform/settings";
import { refuse, t } from "../platform/text";

/** Actors, token documents or their UUIDs. */
export type Sides = readonly (readonly (Actor | TokenDocument | string)[])[];

type Loaders = Partial<Record<string, () => Promise<{ open(sides?: Sides): Promise<unknown> }>>>;

let loaders: Loaders = {};

/** Opens the forecast of the world's game. It shows every actor's numbers, so it is the GM's alone. */
export async function forecast(...sides: Sides): Promise<unknown> {
  const load = game.user.isGM && loaders[gameSetting.value];
  return load ? (await load()).open(sides) : refuse(game.user.isGM ? "Forecast.noGame" : "Forecast.gmOnly");
}

export function offerForecast(byGame: Loaders): void {
  loaders = byGame;
  onHook("renderActorDirectory", (_app: unknown, element: HTMLElement) => {
    if (!game.user.isGM || element.querySelector(".frg-open-forecast")) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "frg-open-forecast",
      innerHTML: `<i class="fa-solid fa-chart-simple" aria-hidden="true"></i>`,
      onclick: () => forecast(),
    });
    button.append(t("Forecast.title"));
    element.querySelector(".directory-footer")?.append(button);
  });
}

import { onHook } from "../platform/hooks";
import { refuse, t } from "../platform/text";
import { currentGame } from "../models/games";

/** Actors, token documents or their UUIDs. */
export type Sides = readonly (readonly (Actor | TokenDocument | string)[])[];

/** The party's chance in a fight under way, in words. With no `chance`, the hint says why there is none. */
export interface PresentChance {
  chance?: string;
  hint: string;
  /** False if the page had to play the fights itself. */
  inWorker?: boolean;
}

export interface FitQuestion {
  party: Actor[];
  foes: { actor: Actor; count: number }[];
  /** The party's chance of winning, from 0 to 1. */
  goal: number;
  scene: Scene;
  /** Between the sides at the start. Null if it cannot be measured. */
  yards: number | null;
  /** The foes who fight beside these, whatever their number. */
  others: TokenDocument[];
}

/** How many of each foe suit the party, and its chance before and after, in words. It has `yards` if its game counts them. */
export interface Fit extends Pick<FitQuestion, "yards" | "others"> {
  counts: number[];
  written: string;
  fitted: string;
}

declare module "../models/games" {
  interface Game {
    /** Loads the game's forecast, which start-up does not need. */
    loadForecast(): Promise<{
      open(sides?: Sides): Promise<unknown>;
      presentChance: (sides: Actor[][], round: number, signal: AbortSignal) => Promise<PresentChance>;
      /** Null if the fight suits the party as it is, or cannot be played. */
      fit: (question: FitQuestion) => Promise<Fit | null>;
    }>;
  }
}

/** Opens the forecast of the world's game. It shows every actor's numbers, so it is the GM's alone. */
export async function forecast(...sides: Sides): Promise<unknown> {
  if (!game.user.isGM) return refuse("Forecast.gmOnly");
  const playing = currentGame();
  return playing ? (await playing.loadForecast()).open(sides) : refuse("Forecast.noGame");
}

/** Adds the forecast's button to the GM's actor directory. */
export function offerForecast(): void {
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

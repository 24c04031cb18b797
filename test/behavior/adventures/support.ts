import type { Seat } from "../../driver/index.ts";
import { click } from "../support.ts";

export const ADVENTURES = [
  { game: "iconoclast", title: "Dead Air", heroes: ["Brick", "Halo", "Juno", "Patch"] },
  { game: "chaos", title: "The Bell at Low Water", heroes: ["Hedda", "Ilvane", "Osk", "Nim"] },
] as const;

export const journal = (seat: Seat) => seat.page.locator(".journal-sheet");

/** The links in the open journal whose label has this text. */
export const links = (seat: Seat, label: string) =>
  journal(seat).locator("[data-frg-link]").filter({ hasText: label });

export const follow = (seat: Seat, label: string, index = 0) => click(seat, links(seat, label).nth(index));

export const tokenNames = (seat: Seat) =>
  seat.evaluate<string[]>("game.scenes.active.tokens.map(({ name }) => name).sort()");

export const fighterNames = (seat: Seat) =>
  seat.evaluate<string[]>("game.combat.combatants.map(({ token }) => token.name).sort()");

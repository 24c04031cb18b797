import type { ActorModel } from "../../models/actor";
import { CONTENT_TOOLS } from "../../tools/sheet-tools";
import type { Button } from "./blocks";

/** A button in the header of every actor sheet that it `fits`, for features that are loaded on demand. */
export interface SheetTool extends Button {
  fits(model: ActorModel): boolean;
  run(model: ActorModel): unknown;
}

export const SHEET_TOOLS: SheetTool[] = [...CONTENT_TOOLS];

import { actorSheet, itemSheet } from "../../ui/sheets/shell";

export class CharacterSheet extends actorSheet(() => import("./character"), { width: 640, height: 700 }) {}

export class MonsterSheet extends actorSheet(() => import("./monster"), { width: 520, height: 540 }) {}

export class ChaosItemSheet extends itemSheet(() => import("./item")) {}

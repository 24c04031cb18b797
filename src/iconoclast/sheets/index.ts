import { actorSheet, itemSheet } from "../../ui/sheets/shell";

export class DossierSheet extends actorSheet(() => import("./dossier")) {}

export class IconItemSheet extends itemSheet(() => import("./item")) {}

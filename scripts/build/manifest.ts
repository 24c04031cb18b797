export interface Pack {
  name: string;
  type: string;
  path?: string;
}

/** The part of system.json that the scripts read. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  documentTypes: Record<string, Record<string, unknown>>;
  packs: Pack[];
}

/**
 * States that Trauma or HP cannot show, such as an assassin's kill at full HP. Each is a count of its causes,
 * so that undoing one of two killing blows leaves the victim dead.
 */
export interface Marks {
  slain: number;
  bleeding: number;
  stabilized: number;
  knockedOut: number;
}

export interface Dying {
  dead: boolean;
  unconscious: boolean;
  bleeding: boolean;
}

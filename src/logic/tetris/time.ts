export const STEPS_PER_SECOND = 60;

/** The nearest whole number of simulation steps. */
export function toSteps(milliseconds: number): number {
  return Math.round((milliseconds * STEPS_PER_SECOND) / 1000);
}

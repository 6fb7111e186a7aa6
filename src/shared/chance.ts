/** Chances closer than this are tied. */
export const TIE = 1e-12

export const isCertain = (chance: number): boolean => chance >= 1 - TIE

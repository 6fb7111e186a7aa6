/** Bulk, Concealment and money have two decimals. Summed as whole hundredths, 0.1 + 0.2 is exactly 0.3. */
export const toHundredths = (value: number): number => Math.round(value * 100)

export const fromHundredths = (hundredths: number): number => hundredths / 100

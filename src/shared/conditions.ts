/** How damaged a thing can be. The penalty holds with narrative dice, and a repair costs a percentage of the price. */
export const CONDITIONS = {
  minor: { name: 'Minor damage', penalty: '+1 setback', repair: 25 },
  moderate: { name: 'Moderate damage', penalty: '+1 difficulty', repair: 50 },
  major: { name: 'Major damage', penalty: 'unusable', repair: 100 },
} as const

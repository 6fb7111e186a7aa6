const RATED = [
  ...['Accurate', 'Blast', 'Breach', 'Burn', 'Concussive', 'Cumbersome', 'Defensive', 'Deflection', 'Disorient'],
  ...['Ensnare', 'Guided', 'Inaccurate', 'Limited Ammo', 'Linked', 'Pierce', 'Prepare', 'Slow-Firing', 'Stun'],
  ...['Stun (droid)', 'Tractor', 'Unwieldy', 'Vicious', 'Vicious (droid)'],
]
const UNRATED = [
  ...['Auto-Fire', 'Cortosis', 'Inferior', 'Ion', 'Knockdown', 'Reinforced', 'Stagger', 'Stun Damage'],
  ...['Stun Damage (droid)', 'Stun Setting', 'Sunder', 'Superior'],
]

export const QUALITIES = [...RATED, ...UNRATED]

/** OggDude's key for a quality is its name in capitals. */
export const qualityKey = (name: string): string => name.toUpperCase().replace(/ QUALITY$|[^A-Z]/g, '')

const NAMES = new Map(QUALITIES.map((name) => [qualityKey(name), name]))

/** "Pierce 2", "Sunder". Nothing for a key that is no quality's. */
export function qualityWords(key: string, count: number): string | undefined {
  const name = NAMES.get(key)
  return name && RATED.includes(name) ? `${name} ${count}` : name
}

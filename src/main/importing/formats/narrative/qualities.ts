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

/** Words a quality's key as "Pierce 2", and a key that lowers or removes one as "Pierce −1" or "no Sunder". */
export function qualityWords(key: string, count: number): string | undefined {
  const [, change, own = ''] = /^(SUBQUAL|REMQUAL)?(.*)$/s.exec(key === 'NOSTUN' ? 'REMQUALSTUNSETTING' : key) ?? []
  const name = NAMES.get(own)
  if (name && change === 'REMQUAL') return `no ${name}`
  return name && RATED.includes(name) ? `${name} ${change ? '−' : ''}${count}` : name
}

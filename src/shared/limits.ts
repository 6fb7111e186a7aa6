/** The product's stated limits. docs/format.md lists them for users. */
export const LIMITS = {
  nesting: 16,
  name: 200,
  note: 20_000,
  quantity: 1_000_000,
  encumbrance: 1_000_000,
  capacity: 1_000_000_000,
  bulk: 1_000,
  money: 1_000_000_000_000,
  characteristic: 20,
  dicePerKind: 50,
  stages: 20,
  /** One thing may have this many effects, this many attachments and this many statistics. */
  effects: 100,
  traits: 500,
  group: 1000,
  containersAtOnce: 100,
  /** A picture's data URL may have this many characters. */
  picture: 400_000,
  campaignJsonBytes: 64 * 1024 * 1024,
} as const

export const STANDARD_TAGS = ['weapon', 'ammunition', 'explosive', 'armor', 'drug', 'cyberware', 'restricted'] as const

export const isBuiltIn = (entryId: string): boolean => entryId.startsWith('builtin:')

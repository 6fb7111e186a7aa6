// What players may know of each field. A new field does not compile until it is listed here.
import type { Container, FieldsOf, GameSession, ItemFields, Trait } from '@shared/model'

/** A field marked `bearer` is told only to whoever may see that character's hidden gear. */
type Told = Record<string, 'all' | 'bearer' | 'nobody' | undefined>
type ToldOf<Thing, Apart extends PropertyKey = never> = Record<Exclude<keyof Thing, Apart>, NonNullable<Told[string]>>

export const ITEM_FIELDS: ToldOf<ItemFields> = {
  ...{ name: 'all', quantity: 'all', encumbrance: 'all', bulk: 'all', estimated: 'all', tags: 'all', state: 'all' },
  ...{ owner: 'all', price: 'all', weight: 'all', description: 'all', category: 'all', consumable: 'all' },
  ...{ armor: 'all', thresholdBonus: 'all', unconcealable: 'all', scent: 'all', disguise: 'all', weapon: 'all' },
  ...{ metalRounds: 'all', chemical: 'all', cyberware: 'all', container: 'all', permit: 'all' },
  ...{ effects: 'all', cumbersome: 'all', rarity: 'all', stats: 'all', charges: 'all', attachments: 'all' },
  ...{ attachesTo: 'all', panel: 'all', icon: 'all', picture: 'all', face: 'nobody' },
  ...{ cameFrom: 'all', job: 'nobody', stackedContainer: 'all', condition: 'all', suits: 'all' },
  ...{ notes: 'nobody', gmOnly: 'nobody', pinned: 'nobody', entry: 'nobody', sourceKey: 'nobody', seizedAs: 'nobody' },
}

/** All that is told of a thing behind a false face: what anyone can tell by holding it. */
export const MASKED_FIELDS: Partial<ToldOf<ItemFields>> = {
  ...{ quantity: 'all', encumbrance: 'all', bulk: 'all', weight: 'all', state: 'all', owner: 'all', container: 'all' },
  ...{ armor: 'all', thresholdBonus: 'all', unconcealable: 'all', consumable: 'all', cumbersome: 'all' },
  condition: 'all',
}

export const CONTAINER_FIELDS: ToldOf<Container> = {
  ...{ capacity: 'all', bulkCapacity: 'all', organised: 'all', concealment: 'all', fixed: 'all', freeSize: 'all' },
  ...{ difficulty: 'all', shielding: 'all', airtight: 'all' },
  ...{ makeshift: 'all', weightless: 'all', largest: 'all', slots: 'all', accepts: 'all', fits: 'all' },
  ...{ improvised: 'bearer', lapsed: 'bearer', hiddenBy: 'nobody' },
}

/** A holder's name and purse are columns of their own, so they are not listed. */
export const HOLDER_FIELDS: ToldOf<
  FieldsOf<'character'> & FieldsOf<'vehicle'> & FieldsOf<'panel'> & FieldsOf<'stash'>,
  'name' | 'purse'
> = {
  ...{ description: 'all', brawn: 'all', agility: 'all', cunning: 'all', skills: 'all', party: 'all', freeSize: 'all' },
  ...{ thresholdAdjust: 'all', loadAdjust: 'all', bodyAdjust: 'all', stealthDice: 'all', perceptionDice: 'all' },
  ...{ operator: 'all', capacity: 'all', difficulty: 'all', shielding: 'all', airtight: 'all' },
  ...{ traits: 'all', attachments: 'all', open: 'all', encumbrance: 'all', bulkCapacity: 'all', builtBy: 'all' },
  ...{ icon: 'all', picture: 'all', list: 'all', sort: 'all', count: 'all', shop: 'all', prep: 'nobody' },
  ...{ away: 'all', gone: 'all', talkDice: 'all' },
  ...{
    notes: 'nobody',
    loadNote: 'nobody',
    thresholdNote: 'nobody',
    role: 'nobody',
    isLoot: 'nobody',
    gmOnly: 'nobody',
    sourceKey: 'nobody',
  },
}

export const TRAIT_FIELDS: ToldOf<Trait> = {
  name: 'all',
  ranks: 'all',
  effects: 'all',
  description: 'all',
  sourceKey: 'nobody',
  gmOnly: 'nobody',
  face: 'nobody',
}

export const SESSION_FIELDS: ToldOf<GameSession> = {
  ...{ id: 'all', number: 'all', title: 'all', date: 'all' },
  ...{ notes: 'nobody', closing: 'nobody', days: 'nobody', wealth: 'nobody' },
}

export function told<Fields extends object>(fields: Fields, table: Told, isBearer = false): Partial<Fields> {
  const isTold = ([key]: [string, unknown]) => table[key] === 'all' || (isBearer && table[key] === 'bearer')
  return Object.fromEntries(Object.entries(fields).filter(isTold)) as Partial<Fields>
}

// Works out whose each sheet is: by the source's id, then by the ids of the gear, then by name.
import type { CatchUpCard } from '@shared/catch-up'
import type { Holder, SheetSource } from '@shared/model'
import { isPartys } from '../../rules/ownership'
import { isCharacter } from '../../rules/tree'
import { plainName, type ParsedHolder, type ParsedImport, type ParsedSheet } from '../reading/parsed'
import type { ImportContext } from './context'

export interface Identity {
  /** Without one, the sheet's character is new. */
  holder?: Holder
  /** This is what Stowage remembers of the sheet. */
  source?: SheetSource
  /** The key that the sheet came with, if it is known by another. */
  otherKey?: string
  /** The sheet was last read for someone else, so what it said then counts for nothing. */
  isReassigned?: boolean
  /** The match is a guess, for this reason. */
  doubt?: string
  whose?: CatchUpCard['whose']
}

const NEW = 'new'

const toolOf = (key: string) => key.slice(0, key.indexOf(':'))

export const squeezed = (name: string): string => plainName(name).replaceAll(' ', '')

/** "Ada" may be Ada Vell, but "Guard" is not Guard 2. */
function isShortFor(one: string, other: string): boolean {
  const [short = [], long = []] = [one, other]
    .map((name): string[] => plainName(name).match(/[\p{L}\p{N}]+/gu) ?? [])
    .sort((left, right) => left.length - right.length)
  const extra = long.filter((word) => !short.includes(word))
  return (
    short.join('').length > 2 &&
    extra.length === long.length - short.length &&
    !extra.some((word) => /^(\d+|[ivx]+|jr|sr)$/.test(word))
  )
}

class Identifier {
  private readonly holders: Holder[]
  private readonly byId: Map<string | undefined, Holder>
  private readonly bySourceKey: Map<string | undefined, Holder>
  private readonly sources: SheetSource[]
  private readonly sourceByKey: Map<string, SheetSource>
  /** No holder is taken for two sheets of one tool. */
  private readonly claimed = new Set<string>()

  constructor(private readonly context: ImportContext) {
    this.holders = context.work.loadAll().holders
    this.byId = new Map(this.holders.map((holder) => [holder.id, holder]))
    this.bySourceKey = new Map(this.holders.toReversed().map((holder) => [holder.sourceKey, holder]))
    this.sources = context.work.read.list('sheetSources')
    this.sourceByKey = new Map(
      this.sources.flatMap((source) => [source.id, ...source.otherKeys].map((key) => [key, source])),
    )
  }

  known({ key }: ParsedSheet, keeper: ParsedHolder | undefined): Holder | undefined {
    if (keeper?.id) return this.byId.get(keeper.id)
    const remembered = this.sourceByKey.get(key)?.holder
    const holder =
      (remembered === undefined ? undefined : this.byId.get(remembered)) ?? (keeper && this.bySourceKey.get(keeper.key))
    return holder && (keeper?.nameOnly || holder.kind === keeper?.kind) ? holder : undefined
  }

  claim({ key }: ParsedSheet, holder: Holder | undefined): void {
    if (holder) this.claimed.add(`${toolOf(key)} ${holder.id}`)
  }

  /** The key under which a holder's sheet from this tool has been read before. */
  private earlierKey({ key }: ParsedSheet, { id, sourceKey }: Holder): string | undefined {
    const remembered = this.sources.find((source) => source.holder === id && toolOf(source.id) === toolOf(key))?.id
    return (
      remembered ?? (sourceKey && toolOf(sourceKey) === toolOf(key) && toolOf(key) !== 'sheet' ? sourceKey : undefined)
    )
  }

  private sharesGear(sheet: ParsedSheet, holder: Holder): boolean {
    const earlier = sheet.gearIds?.length ? this.earlierKey(sheet, holder) : undefined
    const { records } = this.context
    const shared = earlier ? (sheet.gearIds ?? []).filter((id) => records.get(`${earlier}/${id}`)) : []
    return (
      shared.length > 0 &&
      shared.length >=
        Math.min(
          sheet.gearIds?.length ?? 0,
          records.under(earlier ?? '').filter(({ stated, amount }) => stated && amount).length,
        ) /
          2
    )
  }

  guess(sheet: ParsedSheet, keeper: ParsedHolder): Pick<Identity, 'holder' | 'doubt'> {
    const { name } = keeper.fields
    const isMember = keeper.kind === 'character' && keeper.fields.party !== false
    if (keeper.id || !(isMember || keeper.nameOnly || sheet.isAlone)) return {}
    const free = this.holders
      .filter(
        (holder) =>
          !this.claimed.has(`${toolOf(sheet.key)} ${holder.id}`) &&
          (keeper.nameOnly || (holder.kind === keeper.kind && !holder.prep)),
      )
      .sort((one, other) => Number(isPartys(other)) - Number(isPartys(one)))
    const isNamesake = (holder: Holder) => squeezed(holder.name) === squeezed(name)
    const byGear = free.filter((holder) => (isMember || isNamesake(holder)) && this.sharesGear(sheet, holder))
    const owner = byGear.find(isNamesake) ?? byGear[0]
    if (owner)
      return {
        holder: owner,
        doubt: isNamesake(owner) ? undefined : `It has the gear of ${owner.name}, but names ${name}.`,
      }
    const namesake = free.find(
      (holder) =>
        isNamesake(holder) && (keeper.nameOnly || (isCharacter(holder) ? isMember && !holder.count : isPartys(holder))),
    )
    if (namesake || !isMember) return { holder: namesake }
    const [near, another] = free.filter(
      (holder) =>
        isCharacter(holder) && holder.party && !this.earlierKey(sheet, holder) && isShortFor(holder.name, name),
    )
    return near && !another ? { holder: near, doubt: `It names ${name}, who was taken for ${near.name}.` } : {}
  }

  /** Lets the GM say otherwise, and finds what is remembered of the sheet. */
  settle(sheet: ParsedSheet, keeper: ParsedHolder | undefined, found: Pick<Identity, 'holder' | 'doubt'>): Identity {
    const isAskable = keeper?.kind === 'character' && keeper.fields.party !== false && !sheet.exported
    const members = isAskable
      ? this.holders.filter((one) => one === found.holder || (isCharacter(one) && one.party))
      : []
    const options = [...members.map(({ id, name }) => ({ id, label: name })), { id: NEW, label: 'A new character' }]
    const question = `whose ${sheet.key}`
    const chosen =
      options.find(({ id }) => isAskable && id === this.context.review.answer(question))?.id ?? found.holder?.id ?? NEW
    const holder = chosen === NEW ? undefined : this.byId.get(chosen)
    const key = this.keyFor(sheet, { holder })
    const before = this.known(sheet, keeper)
    const isReassigned = key === sheet.key && before !== undefined && before !== holder
    if (before && before !== holder && before.sourceKey === keeper?.key) before.sourceKey = undefined
    const stale = this.sourceByKey.get(sheet.key)
    if (stale && stale.id !== key && stale.id !== sheet.key)
      this.context.work.put('sheetSources', {
        ...stale,
        otherKeys: stale.otherKeys.filter((other) => other !== sheet.key),
      })
    else if (stale && stale.id !== key) this.context.work.remove('sheetSources', stale.id)
    return {
      ...{ holder, isReassigned, doubt: found.doubt },
      source: isReassigned ? undefined : this.sources.find(({ id }) => id === key),
      otherKey: key === sheet.key ? undefined : sheet.key,
      whose: members.length > 0 ? { question, options, chosen, guess: found.holder?.id } : undefined,
    }
  }

  keyFor(sheet: ParsedSheet, { holder }: Identity): string {
    return (holder && !sheet.exported && this.earlierKey(sheet, holder)) || sheet.key
  }
}

/** Gives a sheet that is known under another key, as a renamed character's is, that key and keys that begin with it. */
function withKeys(parsed: ParsedImport, renamed: ReadonlyMap<string, string>): ParsedImport {
  if (renamed.size === 0) return parsed
  const rekey = (key: string) => {
    const [from, to] = [...renamed].find(([old]) => key === old || key.startsWith(`${old}/`)) ?? ['', '']
    return to + key.slice(from.length)
  }
  const rekeyed = <Thing extends object>(things: Thing[]) =>
    things.map((thing) => {
      const keys = Object.entries(thing).filter(
        ([field, value]) => /^(key|sheet|keeper|holder|owner|inside|within)$/.test(field) && value,
      )
      return { ...thing, ...Object.fromEntries(keys.map(([field, key]) => [field, rekey(key)])) }
    })
  const { holders, items, sheets } = parsed
  return { ...parsed, holders: rekeyed(holders), items: rekeyed(items), sheets: rekeyed(sheets) }
}

/** Returns the import with each sheet under the key that Stowage knows it by, and each sheet's identity by that key. */
export function identify(
  context: ImportContext,
  parsed: ParsedImport,
): { parsed: ParsedImport; identities: Map<string, Identity> } {
  const identifier = new Identifier(context)
  const keepers = new Map(parsed.holders.toReversed().map((holder) => [holder.key, holder]))
  const sheets = parsed.sheets.map((sheet) => {
    const keeper = keepers.get(sheet.keeper ?? '')
    const holder = identifier.known(sheet, keeper)
    identifier.claim(sheet, holder)
    return { sheet, keeper, holder }
  })
  const identities = new Map<string, Identity>()
  const renamed = new Map<string, string>()
  for (const { sheet, keeper, holder } of sheets) {
    const identity = identifier.settle(sheet, keeper, holder || !keeper ? { holder } : identifier.guess(sheet, keeper))
    const key = identifier.keyFor(sheet, identity)
    identifier.claim(sheet, identity.holder)
    if (key !== sheet.key) renamed.set(sheet.key, key)
    if (!identities.has(key)) identities.set(key, identity)
  }
  return { parsed: withKeys(parsed, renamed), identities }
}

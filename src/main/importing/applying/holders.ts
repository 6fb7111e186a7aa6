import { CARRIES } from '@shared/holders'
import { HOLDER_FIELDS, newHolder, underClothes, type Holder } from '@shared/model'
import { plainName, type ParsedHolder } from '../reading/parsed'
import { parseLeniently } from '../reading/validate'
import { isCharacter, isVehicle } from '../../rules/tree'
import { ADDED, GONE, idFor, updated, type Account } from './account'
import { featuresOfHolder } from './features'
import { fitOut } from './fitting-out'
import type { ResolvedHolder } from './resolve'
import { amountAfter, changeOf, checksumsOf, overwrite, reconcile, reveals } from './reconcile'

type Fields = ParsedHolder['fields']

/** Every field of a holder, and apart from them the ones that its source gave. */
function fieldsOf({ kind, fields, notices }: ParsedHolder) {
  const schema = HOLDER_FIELDS[kind]
  const given = Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => key in schema.shape && value !== undefined),
  )
  const hasCapacity = 'capacity' in schema.shape
  if (hasCapacity && given.capacity === undefined)
    notices.push('Its capacity is unknown, and stands at 0 until you enter it.')
  if (kind === 'character' && 'brawn' in fields && fields.brawn === undefined)
    notices.push('Its Brawn is unknown, and stands at 2 until you enter it.')
  const all: Fields = parseLeniently(schema, given, notices, { name: 'Unnamed', ...(hasCapacity && { capacity: 0 }) })
  return { all, stated: Object.fromEntries(Object.keys(given).map((key) => [key, all[key]])) }
}

/** Finds, updates or adds the characters, vehicles and stashes of an import. */
export class Holders {
  private readonly byKey = new Map<string, Holder>()
  private readonly awaited = new Map<string, ResolvedHolder>()
  private readonly added = new Set<string>()
  private readonly byId: Map<string | undefined, Holder>
  private readonly bySource: Map<string | undefined, Holder>

  constructor(
    private readonly account: Account,
    found: readonly ResolvedHolder[],
  ) {
    const stored = account.work.loadAll().holders.toReversed()
    this.byId = new Map(stored.map((holder) => [holder.id, holder]))
    this.bySource = new Map(stored.map((holder) => [holder.sourceKey, holder]))
    const isPanel = (holder: ParsedHolder) => Number(holder.kind === 'panel')
    const described = found.filter((holder) => !holder.nameOnly).sort((one, other) => isPanel(one) - isPanel(other))
    for (const holder of described) if (account.isFirst(holder, holder.kind)) this.bring(holder)
    for (const { key, within } of described) {
      const being = this.byKey.get(key)
      if (within && being && being.kind !== 'panel' && this.isNew(key)) {
        const carrier = this.byKey.get(within)
        if (carrier && CARRIES[carrier.kind].includes(being.kind)) account.work.setCarrier(being, carrier.id)
      }
    }
    const byName = new Map(account.work.scene.holders.toReversed().map((holder) => [plainName(holder.name), holder]))
    for (const holder of found.filter(({ nameOnly }) => nameOnly)) {
      const known = this.bySource.get(holder.key) ?? byName.get(plainName(holder.fields.name))
      if (known) this.byKey.set(holder.key, known)
      else if (!this.awaited.has(holder.key)) this.awaited.set(holder.key, holder)
    }
  }

  /** Whether this import adds the holder, and not merely as the named place of some gear. */
  isNew(key: string | undefined): boolean {
    return key !== undefined && (this.added.has(key) || this.awaited.get(key)?.kind === 'character')
  }

  find(key: string | undefined): Holder | undefined {
    return this.byKey.get(key ?? '')
  }

  /** Like `find`, but one that the source only names is added now that something needs it. */
  need(key: string | undefined): Holder | undefined {
    const awaited = this.awaited.get(key ?? '')
    if (awaited && !this.find(key)) {
      const remark = {
        character: 'Only a name is given, so the character starts with Brawn 2.',
        stash: 'The campaign has no character, vehicle or stash of this name, so a stash is made.',
      }
      awaited.notices.push(awaited.kind === 'character' ? remark.character : remark.stash)
      this.add(awaited, fieldsOf(awaited).all)
    }
    return this.find(key)
  }

  /** The stash for what a character does not have with them, which is made if asked for. */
  stashOf(ownerKey: string, place?: string): Holder | undefined {
    const key = `${ownerKey}/stash`
    const owner = this.find(ownerKey)
    const known = this.find(key) ?? this.bySource.get(key)
    if (known || !owner || place === undefined) return known
    const fields = {
      name: `${owner.name.slice(0, 180)}’s stash`,
      gmOnly: owner.gmOnly || (isCharacter(owner) && !owner.party),
    }
    const notices = ['It has the gear that the file marks as dropped or not carried.']
    this.add({ kind: 'stash', place, key, fields, notices, fitted: [], gained: [] }, fields)
    return this.find(key)
  }

  private add(found: ResolvedHolder, fields: Fields): void {
    const { work } = this.account
    const what = found.kind
    const vehicle = this.find(found.within)
    if (found.kind === 'panel' && !(vehicle && isVehicle(vehicle))) {
      return this.account.report(found, what, fields, { action: 'skip', why: 'Its vehicle is not in the campaign.' })
    }
    const isTaken = (wanted: string) => work.isTaken(wanted)
    const id = idFor(found, isTaken)
    const holder = newHolder(found.kind, { ...fields, ...(!found.id && { sourceKey: found.key }) }, id)
    // One of our exports has that hiding place as a row of its own.
    if (isCharacter(holder) && !found.id) {
      holder.items.push({ ...underClothes(), id: idFor({ ...found, key: `${found.key}/under clothes` }, isTaken) })
    }
    if (found.kind === 'panel') holder.parent = vehicle?.id
    work.addHolder(holder)
    this.byKey.set(found.key, holder)
    if (!found.nameOnly) this.added.add(found.key)
    if (!found.id) fitOut(this.account, holder, found, true)
    this.account.report(found, what, { name: holder.name }, { ...ADDED, features: featuresOfHolder(holder) })
  }

  private bring(found: ResolvedHolder): void {
    const { account } = this
    const [what, schema] = [found.kind, HOLDER_FIELDS[found.kind]]
    const { all, stated } = fieldsOf(found)
    const last = account.records.get(found.key)
    const old = found.id ? this.byId.get(found.id) : this.bySource.get(found.key)
    const purse = stated.purse as number | undefined
    if (!found.id) account.remember({ id: found.key, stated: checksumsOf(stated), amount: purse })
    if (!old || old.kind !== found.kind) {
      // A deleted character is wanted back when their file is imported; the ship that they sold is not.
      const isLost = last && !account.restore && found.owner !== undefined && !this.isNew(found.owner)
      return isLost ? account.report(found, what, all, GONE) : this.add(found, all)
    }
    this.byKey.set(found.key, old)
    const own = Object.keys(schema.shape).filter((key) => key !== 'purse')
    if (reveals(found)) account.work.revealed.add(old.id)
    const changes = found.id ? overwrite(old, all, own, found) : reconcile(old, stated, last?.stated)
    if (!found.id) changes.push(...fitOut(account, old, found, false))
    if (isCharacter(old) && purse !== undefined) {
      const after = amountAfter(old.purse, last && (last.amount ?? 0), purse)
      if (after !== old.purse) changes.push(changeOf('purse', old.purse, after))
      if (found.id && purse !== old.purse)
        found.notices.push(`The purse stays at ${old.purse}, though the sheet says ${purse}.`)
      old.purse = after
    }
    account.report(found, what, { name: old.name }, { ...updated(changes), features: featuresOfHolder(old) })
  }
}

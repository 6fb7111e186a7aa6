import { capitalised } from '@shared/words'
import { CARRIES } from '@shared/holders'
import { LIMITS } from '@shared/limits'
import { HOLDER_FIELDS, newHolder, underClothes, type Holder } from '@shared/model'
import { holderIcon } from '../../icons/choose'
import { isPartys } from '../../rules/ownership'
import { isCharacter, isVehicle } from '../../rules/tree'
import type { ParsedHolder } from '../reading/parsed'
import { parseLeniently, statedFields } from '../reading/validate'
import { ADDED, GONE, idFor, updated, type ImportContext } from './context'
import { featuresOfHolder } from './features'
import { buildPanels, partRecords, updateAttachments, updateTraits } from './fitting-out'
import { squeezed, type Identity } from './identify'
import { copiesOf } from './parts'
import { checksumsOf, overwrite, reconcile, reveals } from './reconcile'
import type { ResolvedHolder } from './resolve'
import type { Sheet } from './sheet'
import { aboutLoad } from '../reading/notices'

type Fields = ParsedHolder['fields']

/** Returns every field of a holder, and apart from them the ones that its source gave. */
function fieldsOf({ kind, fields, notices }: ResolvedHolder) {
  const schema = HOLDER_FIELDS[kind]
  const given = statedFields(schema, fields)
  const hasCapacity = 'capacity' in schema.shape
  if (hasCapacity && given.capacity === undefined)
    notices.push(aboutLoad('Its capacity is unknown, and stands at 0 until you enter it.'))
  if (kind === 'character' && 'brawn' in fields && fields.brawn === undefined)
    notices.push(aboutLoad('Its Brawn is unknown, and stands at 2 until you enter it.'))
  const all: Fields = parseLeniently(schema, given, notices, { name: 'Unnamed', ...(hasCapacity && { capacity: 0 }) })
  return { all, stated: Object.fromEntries(Object.keys(given).map((key) => [key, all[key]])) }
}

interface Described extends ReturnType<typeof fieldsOf> {
  parsed: ResolvedHolder
  holder: Holder
}

/** Finds or adds the characters, vehicles and stashes of an import, and brings their own figures up to date. */
export class Holders {
  private readonly byKey = new Map<string, Holder>()
  /** The source only names these, so each is added when something first needs it. */
  private readonly awaited = new Map<string, ResolvedHolder>()
  private readonly added = new Set<string>()
  /** These were on the board already. They are listed by the key of the holder whose sheet describes them. */
  private readonly known = new Map<string, Described[]>()
  private readonly byId: Map<string | undefined, Holder>
  private readonly bySource: Map<string | undefined, Holder>

  /** `identities` says who the holders with sheets of their own are. */
  constructor(
    private readonly context: ImportContext,
    parsed: readonly ResolvedHolder[],
    private readonly identities: ReadonlyMap<string | undefined, Identity | undefined>,
  ) {
    const { work, report } = context
    const stored = work.loadAll().holders.toReversed()
    this.byId = new Map(stored.map((holder) => [holder.id, holder]))
    this.bySource = new Map(stored.map((holder) => [holder.sourceKey, holder]))
    const isPanel = (holder: ResolvedHolder) => Number(holder.kind === 'panel')
    const described = parsed.filter((holder) => !holder.nameOnly).sort((one, other) => isPanel(one) - isPanel(other))
    for (const holder of described) if (report.isFirst(holder, holder.kind)) this.findOrAdd(holder)
    for (const { key, within } of described) {
      const [being, carrier] = [this.find(key), this.find(within)]
      if (being && carrier && being.kind !== 'panel' && this.isNew(key) && CARRIES[carrier.kind].includes(being.kind))
        work.setCarrier(being, carrier.id)
    }
    const byName = new Map(work.scene.holders.toReversed().map((holder) => [squeezed(holder.name), holder]))
    for (const holder of parsed.filter(({ nameOnly }) => nameOnly)) {
      const identity = identities.get(holder.key)
      const name = squeezed(holder.fields.name)
      const namesake =
        this.bySource.get(holder.key) ??
        byName.get(name) ??
        byName.get(`the${name}`) ??
        byName.get(squeezed(holder.fields.name.replace(/^the /i, '')))
      const isRefused = identity?.whose && namesake && this.byId.has(namesake.id)
      const found = identity?.holder ?? (isRefused ? undefined : namesake)
      if (found) this.byKey.set(holder.key, found)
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

  /** Makes a holder that the sources do not mention known by a key, and returns the key. */
  alias(key: string, holder: Holder | undefined): string {
    if (holder) this.byKey.set(key, holder)
    return key
  }

  /** Like `find`, but one that the source only names is added now that something needs it. */
  need(key: string | undefined): Holder | undefined {
    const awaited = this.awaited.get(key ?? '')
    if (awaited && !this.find(key)) {
      awaited.notices.push(
        awaited.kind === 'character'
          ? aboutLoad('Only a name is given, so the character starts with Brawn 2.')
          : 'The campaign has no character, vehicle or stash of this name, so a stash is made.',
      )
      this.add(awaited, fieldsOf(awaited).all)
    }
    return this.find(key)
  }

  /** The stash for what a character does not have with them. It is made if `place` says which file wants it. */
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
    this.add({ kind: 'stash', place, key, fields, notices, attachments: [], traits: [] }, fields)
    return this.find(key)
  }

  private add(parsed: ResolvedHolder, fields: Fields): Holder | undefined {
    const { work, report } = this.context
    const { kind, key } = parsed
    const vehicle = this.find(parsed.within)
    if (kind === 'panel' && !(vehicle && isVehicle(vehicle)))
      return void report.add(parsed, kind, fields, { action: 'skip', why: 'Its vehicle is not in the campaign.' })
    const isTaken = (wanted: string) => work.isTaken(wanted)
    const holder = newHolder(kind, { ...fields, ...(!parsed.id && { sourceKey: key }) }, idFor(parsed, isTaken))
    if (kind === 'panel') holder.parent = vehicle?.id
    // One of our exports has that hiding place as a row of its own, and its traits and attachments among its fields.
    if (isCharacter(holder) && !parsed.id) {
      holder.items.push({ ...underClothes(), id: idFor({ key: `${key}/under clothes` }, isTaken) })
      holder.traits.push(...copiesOf(parsed.traits))
    }
    work.addHolder(holder)
    if (isVehicle(holder) && !parsed.id) {
      holder.attachments.push(...copiesOf(parsed.attachments))
      buildPanels(this.context, holder, key)
    }
    this.byKey.set(key, holder)
    if (!parsed.nameOnly) this.added.add(key)
    report.add(parsed, kind, { name: holder.name }, { ...ADDED, features: featuresOfHolder(holder, work.scene.game) })
    return holder
  }

  /** A ship in a character's file is the party's ship of that name, if the GM made one by hand. */
  private madeByHand({ kind, fields, owner, key }: ResolvedHolder): Holder | undefined {
    const isIt = (holder: Holder) =>
      isVehicle(holder) && isPartys(holder) && !holder.sourceKey && squeezed(holder.name) === squeezed(fields.name)
    const vehicle = kind === 'vehicle' && owner && !fields.gmOnly ? [...this.byId.values()].find(isIt) : undefined
    return vehicle && Object.assign(vehicle, { sourceKey: key })
  }

  private findOrAdd(parsed: ResolvedHolder): void {
    const { records, report, restore } = this.context
    const { key, kind, id, owner } = parsed
    const fields = fieldsOf(parsed)
    const found = this.identities.has(key)
      ? this.identities.get(key)?.holder
      : id
        ? this.byId.get(id)
        : (this.bySource.get(key) ?? this.madeByHand(parsed))
    if (found?.kind === kind) {
      this.byKey.set(key, found)
      return void this.known.set(owner ?? key, [
        ...(this.known.get(owner ?? key) ?? []),
        { ...fields, parsed, holder: found },
      ])
    }
    // A deleted character is wanted back when their file is imported. The ship that they sold is not.
    if (records.get(key) && !restore && owner !== undefined && !this.isNew(owner))
      return report.add(parsed, kind, fields.all, GONE)
    const holder = this.add(parsed, fields.all)
    if (holder) this.remember({ ...fields, parsed, holder })
  }

  private remember({ parsed, stated, holder }: Described): void {
    const { records } = this.context
    const { key, id } = parsed
    if (id) return
    const keys = { key, previousKey: key }
    const parts = isCharacter(holder)
      ? partRecords(this.context, keys, holder.traits, parsed.traits)
      : partRecords(this.context, keys, isVehicle(holder) ? holder.attachments : [], parsed.attachments)
    for (const old of records.partsOf(key)) if (!parts.some((part) => part.id === old.id)) records.forget(old.id)
    for (const record of [{ id: key, stated: checksumsOf(stated) }, ...parts]) records.remember(record)
  }

  /** Applies the source's figures to a holder, or to a copy of it, and returns the changes in words. */
  private takeFigures({ parsed, all, stated }: Described, holder: Holder, isFirst: boolean): string[] {
    if (parsed.id)
      return overwrite(
        holder,
        all,
        Object.keys(HOLDER_FIELDS[parsed.kind].shape).filter((key) => key !== 'purse'),
        parsed,
      )
    const last = isFirst ? undefined : this.context.records.get(parsed.key)?.stated
    // Who leaves the party is the GM's to say, and a member who is in a pack as well is no foe for that.
    const party =
      isPartys(holder) || (isCharacter(holder) && holder.gone) ? (holder as { party: boolean }).party : stated.party
    const changes = reconcile(holder, { ...stated, party }, last ?? {})
    const keys = { key: parsed.key, previousKey: last && parsed.key }
    return isCharacter(holder) ? [...changes, ...updateTraits(this.context, holder, keys, parsed.traits)] : changes
  }

  /** Brings the holders that a sheet describes up to date: its own character, and any vehicles of theirs. */
  update(sheet: Sheet): void {
    const { work, review, report } = this.context
    for (const described of this.known.get(sheet.keeper ?? '') ?? []) {
      const { parsed, holder } = described
      const id = `${parsed.key} own figures`
      const isApplied = review.answer(id) !== 'board'
      const target = isApplied ? holder : (structuredClone({ ...holder, items: [], carries: [] }) as Holder)
      const figures = this.takeFigures(described, target, sheet.isReassigned === true)
      if (isApplied && reveals(parsed)) work.revealed.add(holder.id)
      const made: string[] = []
      if (isVehicle(holder) && !parsed.id) {
        const host = { key: parsed.key, previousKey: parsed.key, host: holder, most: LIMITS.effects }
        const fitted = updateAttachments(this.context, sheet, host, parsed.attachments, isApplied)
        made.push(...fitted.made)
        figures.push(...fitted.figures)
        buildPanels(this.context, holder, parsed.key)
      }
      const options = [
        { id: 'sheet', label: 'Update' },
        { id: 'board', label: 'Leave' },
      ]
      const question = {
        id,
        name: holder.name,
        icon: holderIcon(holder),
        detail: capitalised(figures.join('; ')),
        options,
      }
      if (figures.length > 0)
        review.ask(sheet.card, { ...question, standing: 'plain', usual: 'sheet', idle: ['board'] })
      const outcome = updated([...(isApplied ? figures : []), ...made])
      report.add(
        parsed,
        parsed.kind,
        { name: holder.name },
        { ...outcome, features: featuresOfHolder(holder, work.scene.game), isOnCard: true },
      )
      this.remember(described)
    }
    this.known.delete(sheet.keeper ?? '')
  }
}

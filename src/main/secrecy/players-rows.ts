import type { GameSession, ItemFields, Rules, Shop, Trait } from '@shared/model'
import type { Audience } from '@shared/viewpoint'
import type { OrderedTable, Row, RowSource, TableName } from '../store/tables'
import { HOLDER_FIELDS, SESSION_FIELDS, told, TRAIT_FIELDS } from './fields'
import type { Secrets } from './secrets'
import { isKnown, isOutOfSight } from './sight'
import { toldAttachments, toldGear, type StoredGear } from './told-gear'

type HolderRow = Row<'holders'>

interface StoredHolder {
  gmOnly?: boolean
  party?: boolean
  builtBy?: string
  prep?: string
  shop?: Partial<Shop>
  traits?: Partial<Trait>[]
  attachments?: StoredGear[]
}

const fieldsOf = (row: HolderRow) => JSON.parse(row.fields) as StoredHolder

/**
 * The campaign as players may know it: only what is declared here exists. Everything made for them is worked out from
 * these rows, so no total, id or refusal can give away what was left out.
 */
export class PlayersRows implements RowSource {
  private readonly holders = new Map<string, HolderRow>()
  /** Outsiders whom the party carries: seen, with the gear that is in sight. */
  private readonly outsiders = new Set<string>()
  private readonly items = new Map<string, Row<'items'>[]>()
  private readonly seesEveryone: boolean

  /** A past board also takes the `secrets` that the GM has made since. */
  constructor(
    private readonly truth: RowSource,
    private readonly audience: Audience,
    private readonly secrets?: Secrets,
  ) {
    const rules = JSON.parse(truth.one('campaign', 'campaign')?.rules ?? '{}') as Partial<Rules>
    this.seesEveryone = audience.crew === true || rules.sharedSecrets === true
    const rows = truth.all('holders').map((row) => secrets?.applyTo('holders', row) ?? row)
    const carried = Map.groupBy(rows, (row) => row.parentId)
    const known = new Map<string, HolderRow>()
    const visit = (row: HolderRow, isParentKnown: boolean) => {
      const shown = this.shown(row, isParentKnown, carried.get(row.id) ?? [])
      if (shown) known.set(row.id, shown)
      for (const child of carried.get(row.id) ?? []) visit(child, shown !== undefined)
    }
    for (const row of carried.get(null) ?? []) visit(row, false)
    for (const { id } of rows) if (known.has(id)) this.holders.set(id, known.get(id) as HolderRow)
  }

  isPartial(id: string): boolean {
    const isTheirs = !this.outsiders.has(id) && (this.seesEveryone || id === this.audience.character)
    return this.holders.get(id)?.kind === 'character' && !isTheirs
  }

  private shown(row: HolderRow, isParentKnown: boolean, carried: HolderRow[]): HolderRow | undefined {
    const fields = fieldsOf(row)
    if (row.kind === 'stash' && this.audience.handouts?.includes(row.id)) fields.prep = undefined
    if (row.kind === 'panel' && !isParentKnown) return undefined
    if (!isKnown(fields)) {
      if (fields.gmOnly || fields.prep || !isParentKnown) return undefined
      this.outsiders.add(row.id)
    }
    // What built a secret panel would give it away.
    const builders = new Set(carried.map(fieldsOf).flatMap((panel) => (!isKnown(panel) && panel.builtBy) || []))
    fields.attachments &&= toldAttachments(fields.attachments.filter(({ id = '' }) => !builders.has(id)))
    fields.shop &&= { markup: fields.shop.markup, buysAt: fields.shop.buysAt }
    fields.traits &&= fields.traits.map((trait) => told(trait, TRAIT_FIELDS))
    return {
      ...row,
      parentId: isParentKnown ? row.parentId : null,
      purse: this.outsiders.has(row.id) || fields.shop ? 0 : row.purse,
      fields: JSON.stringify(told(fields, HOLDER_FIELDS)),
    }
  }

  itemsOf(holderId: string): Row<'items'>[] {
    const holder = this.holders.get(holderId)
    const known = this.items.get(holderId)
    if (!holder || known) return [...(known ?? [])]
    const isBearer = !this.isPartial(holderId)
    const inside = Map.groupBy(this.truth.itemsOf(holderId), (row) => row.containerId)
    const shown: Row<'items'>[] = []
    const visit = (containerId: string | null, container?: Partial<ItemFields>) => {
      for (const stored of inside.get(containerId) ?? []) {
        const row = this.secrets?.applyTo('items', stored) ?? stored
        const fields = JSON.parse(row.fields) as Partial<ItemFields>
        if (fields.gmOnly || (!isBearer && isOutOfSight(fields, container))) continue
        const { name = row.name, ...shownFields } = toldGear(fields, isBearer)
        shownFields.cameFrom &&= shownFields.cameFrom
          .filter(({ holder }) => this.holders.has(holder))
          .map((way) => ({ ...way, place: undefined }))
        const ownerId = this.holders.has(row.ownerId ?? '') ? row.ownerId : null
        shown.push({ ...row, name, ownerId, entryId: null, fields: JSON.stringify(shownFields) })
        visit(row.id, fields)
      }
    }
    visit(null)
    this.items.set(holderId, shown)
    return [...shown]
  }

  picture(id: string): string | undefined {
    const shows = ({ fields }: { fields: string }) => fields.includes(`"picture":${JSON.stringify(id)}`)
    const isShown = [...this.holders.values()].some((holder) => shows(holder) || this.itemsOf(holder.id).some(shows))
    return isShown ? this.truth.picture(id) : undefined
  }

  private session(row: Row<'sessions'> | undefined): Row<'sessions'> | undefined {
    return row && { ...row, body: JSON.stringify(told(JSON.parse(row.body) as GameSession, SESSION_FIELDS)) }
  }

  private item(id: string): Row<'items'> | undefined {
    const holderId = this.truth.one('items', id)?.holderId
    return holderId === undefined ? undefined : this.itemsOf(holderId).find((row) => row.id === id)
  }

  one<Name extends TableName>(table: Name, id: string): Row<Name> | undefined {
    const declared: Partial<Record<TableName, () => Row | undefined>> = {
      campaign: () => this.truth.one('campaign', id),
      holders: () => this.holders.get(id),
      items: () => this.item(id),
      sessions: () => this.session(this.truth.one('sessions', id)),
    }
    return declared[table]?.() as Row<Name> | undefined
  }

  all<Name extends OrderedTable>(table: Name): Row<Name>[] {
    const declared: Partial<Record<TableName, () => (Row | undefined)[]>> = {
      holders: () => [...this.holders.values()],
      sessions: () => this.truth.all('sessions').map((row) => this.session(row)),
    }
    return (declared[table]?.() ?? []) as Row<Name>[]
  }

  last<Name extends OrderedTable>(table: Name): Row<Name> | undefined {
    return table === 'sessions' ? (this.session(this.truth.last('sessions')) as Row<Name>) : this.all(table).at(-1)
  }
}

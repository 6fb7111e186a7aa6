import { figureOf } from '@shared/figure'
import { gameOf, type Game } from '@shared/game'
import type { Character, GameSession, InSightOnly, Shop, Trait } from '@shared/model'
import type { Audience } from '@shared/viewpoint'
import { characterEffects } from '../rules/effects'
import { thresholdOf } from '../rules/encumbrance'
import { holderFrom, itemTrees, SETTINGS_ID, settingsFrom } from '../store/rows'
import type { OrderedTable, Row, RowSource, TableName } from '../store/tables'
import { HOLDER_FIELDS, SESSION_FIELDS, told } from './fields'
import type { Secrets } from './secrets'
import { gearInSight, isKnown } from './sight'
import { toldAttachments, toldGear, toldTraits, type StoredGear } from './told-gear'

type HolderRow = Row<'holders'>
type ItemRow = Row<'items'>

interface StoredHolder {
  gmOnly?: boolean
  party?: boolean
  builtBy?: string
  prep?: string
  shop?: Partial<Shop>
  traits?: Partial<Trait>[]
  attachments?: StoredGear[]
}

/** What the players know of whoever carries a holder: all of it, nothing, or that it does not exist. */
type Carrier = { row: HolderRow; is: 'known' | 'unknown' | 'secret' }

const fieldsOf = (row: HolderRow) => JSON.parse(row.fields) as StoredHolder

/**
 * The campaign as players may know it: only what is declared here exists. Everything made for them is worked out from
 * these rows, so no total, id or refusal can give away what was left out.
 */
export class PlayersRows implements RowSource {
  private readonly holders = new Map<string, HolderRow>()
  /** These are not the party's, but are seen because someone who is known carries them. */
  private readonly outsiders = new Set<string>()
  private readonly gear = new Map<string, { rows: ItemRow[]; inSightOnly?: InSightOnly }>()
  private shownPictures?: Set<string | undefined>
  private readonly game: Game

  /** A past board also takes the `secrets` that the GM has made since. */
  constructor(
    private readonly truth: RowSource,
    private readonly audience: Audience,
    private readonly secrets?: Secrets,
  ) {
    this.game = gameOf(settingsFrom(truth.one('campaign', SETTINGS_ID) as Row<'campaign'>).rules)
    const rows = truth.all('holders').map((row) => secrets?.applyTo('holders', row) ?? row)
    const carried = Map.groupBy(rows, (row) => row.parentId)
    const known = new Map<string, HolderRow>()
    const visit = (row: HolderRow, carrier?: Carrier) => {
      const shown = this.shown(row, carrier, carried.get(row.id) ?? [])
      if (shown) known.set(row.id, shown)
      const isOpen = shown && (row.kind === 'character' || !this.outsiders.has(row.id))
      const isSecret = !shown && (carrier?.is === 'secret' || (row.kind !== 'character' && fieldsOf(row).gmOnly))
      const is = isOpen ? 'known' : isSecret ? 'secret' : 'unknown'
      for (const child of carried.get(row.id) ?? []) visit(child, { row, is })
    }
    for (const row of carried.get(null) ?? []) visit(row)
    for (const { id } of rows) if (known.has(id)) this.holders.set(id, known.get(id) as HolderRow)
  }

  private shown(row: HolderRow, carrier: Carrier | undefined, carried: HolderRow[]): HolderRow | undefined {
    const fields = fieldsOf(row)
    const isCarrierKnown = carrier?.is === 'known'
    if (row.kind === 'stash' && this.audience.handouts?.includes(row.id)) fields.prep = undefined
    if (carrier?.is === 'secret' && row.id !== this.audience.character) return undefined
    const builder = carrier && fieldsOf(carrier.row).attachments?.find(({ id }) => id && id === fields.builtBy)
    if (row.kind === 'panel' && (!isCarrierKnown || builder?.gmOnly)) return undefined
    if (!isKnown(fields)) {
      if (fields.gmOnly || fields.prep || !isCarrierKnown) return undefined
      this.outsiders.add(row.id)
      fields.attachments &&= []
    }
    // The attachment that built a secret panel would give the panel away.
    const builders = new Set(carried.map(fieldsOf).flatMap((panel) => (!isKnown(panel) && panel.builtBy) || []))
    fields.attachments &&= toldAttachments(fields.attachments.filter(({ id = '' }) => !builders.has(id)))
    fields.shop &&= { keeper: fields.shop.keeper, markup: fields.shop.markup, buysAt: fields.shop.buysAt }
    fields.traits &&= toldTraits(fields.traits)
    return {
      ...row,
      name: builder?.face?.name ?? row.name,
      parentId: isCarrierKnown ? row.parentId : null,
      purse: this.outsiders.has(row.id) || fields.shop ? 0 : row.purse,
      fields: JSON.stringify(told(fields, HOLDER_FIELDS)),
    }
  }

  /** A holder's gear as its own player knows it, containers before their contents. */
  private knownToBearer(holderId: string): ItemRow[] {
    const inside = Map.groupBy(this.truth.itemsOf(holderId), (row) => row.containerId)
    const shown: ItemRow[] = []
    const visit = (containerId: string | null) => {
      for (const stored of inside.get(containerId) ?? []) {
        const row = this.secrets?.applyTo('items', stored) ?? stored
        const fields = JSON.parse(row.fields) as StoredGear
        if (fields.gmOnly) continue
        const { name = row.name, ...shownFields } = toldGear(fields, true)
        shownFields.cameFrom &&= shownFields.cameFrom
          .filter(({ holder }) => this.holders.has(holder))
          .map((way) => ({ ...way, place: undefined }))
        const ownerId = this.holders.has(row.ownerId ?? '') ? row.ownerId : null
        shown.push({ ...row, name, ownerId, entryId: null, fields: JSON.stringify(shownFields) })
        visit(row.id)
      }
    }
    visit(null)
    return shown
  }

  /** A look shows a bag or a coat, but not what it can hold or hide. What sticks out of an unseen place lies loose. */
  private seenAtALook(holder: HolderRow, rows: ItemRow[]) {
    const character = holderFrom(holder, itemTrees(rows)) as Character
    const inSight = gearInSight(this.game, character)
    const seen = rows
      .filter(({ id }) => inSight.has(id))
      .map((row) => {
        const { container, ...fields } = JSON.parse(row.fields) as StoredGear
        const outside = { ...fields, container: container && { weightless: container.weightless } }
        const containerId = inSight.has(row.containerId ?? '') ? row.containerId : null
        return { ...row, containerId, fields: JSON.stringify(outside) }
      })
    const reliefOf = (one: Character) => thresholdOf(one).total - figureOf(characterEffects(one, 'load')).total
    const unseenRelief = Math.max(0, reliefOf(character) - reliefOf({ ...character, items: itemTrees(seen) }))
    return { rows: seen, inSightOnly: { unseenRelief } }
  }

  private gearOf(holder: HolderRow) {
    let gear = this.gear.get(holder.id)
    if (gear) return gear
    const { id, kind } = holder
    const isOutsider = this.outsiders.has(id)
    const isTheirs = !isOutsider && (this.game.sharedSecrets || this.audience.crew || id === this.audience.character)
    const rows = isOutsider && kind !== 'character' ? [] : this.knownToBearer(id)
    this.gear.set(id, (gear = kind === 'character' && !isTheirs ? this.seenAtALook(holder, rows) : { rows }))
    return gear
  }

  inSightOnly(holderId: string): InSightOnly | undefined {
    const holder = this.holders.get(holderId)
    return holder && this.gearOf(holder).inSightOnly
  }

  itemsOf(holderId: string): ItemRow[] {
    const holder = this.holders.get(holderId)
    return holder ? [...this.gearOf(holder).rows] : []
  }

  picture(id: string): string | undefined {
    const picturesOf = (row: { fields: string }) => {
      const fields = JSON.parse(row.fields) as StoredGear
      return [fields, ...(fields.attachments ?? [])].map(({ picture }) => picture)
    }
    this.shownPictures ??= new Set(
      [...this.holders.values()].flatMap((holder) => [holder, ...this.itemsOf(holder.id)].flatMap(picturesOf)),
    )
    return this.shownPictures.has(id) ? this.truth.picture(id) : undefined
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

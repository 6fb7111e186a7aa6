import { z } from 'zod'
import { IMPORT_LIMITS, TABLE_KINDS, type TableKind } from '../import-limits'
import { LIMITS } from '../limits'
import * as field from './fields'
import { ref, rememberedRef } from './references'

export const vehicleTemplateSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  /** The capacity is null where the source gave none. */
  capacity: field.whole(0, LIMITS.capacity).nullable(),
  /** Some attachments enlarge a hold by it. */
  silhouette: field.whole(0, 100).optional(),
  description: field.note.optional(),
  price: field.money.optional(),
  sourceKey: field.sourceKey.optional(),
})

const count = field.twoDecimals(0, LIMITS.money)

/** What a source last said of one thing, against which its next version is compared. */
const importedSchema = z.strictObject({
  id: field.sourceKey,
  /** There is a checksum for each field that the source gave. */
  stated: z.record(field.text(40), z.int()).optional(),
  /** This is the quantity or purse that the source gave. */
  amount: count.optional(),
  /** The source said that the thing's owner did not have it with them. */
  isLeft: z.literal(true).optional(),
  /** This and the fields below are kept only for what is on a sheet. */
  name: field.name.optional(),
  /** The board has the thing under this other name. */
  alias: field.name.optional(),
  entry: rememberedRef('entry').optional(),
  /** This is the stack that stood for the thing. */
  stack: rememberedRef('item').optional(),
  /** The sheet put the thing with this holder, and not with its owner. */
  at: rememberedRef('holder').optional(),
  /** This is what the board had just after the catch-up, if that was not the amount. */
  board: count.optional(),
  /** The sheet said that this many shots or uses were left. */
  chargesLeft: count.optional(),
  /** This many lay elsewhere, and the sheet had struck them off. */
  struckOff: count.optional(),
  /** The GM has said that this thing on the board is none of those on the sheet. */
  isApart: z.literal(true).optional(),
  /** The thing was a secret, so it is never named to the player. */
  gmOnly: z.literal(true).optional(),
  /** This and the fields below are kept only for a message. It was read in this game session. */
  session: rememberedRef('session').optional(),
  /** These are the events that it told of, each with the game session in which the board has it. */
  told: field
    .list(z.strictObject({ session: rememberedRef('session'), key: field.text(400), change: z.number() }))
    .optional(),
  /** These are its changes to other holders, and those to its own whose other side it did not name. */
  made: field.list(z.strictObject({ holder: field.idRef, key: field.text(400), change: z.number() })).optional(),
  /** For a list of all that they have, these are the keys of what it named. */
  listed: z.array(field.text(400)).optional(),
})

/** The records of a player's messages have this and the character's id as theirs. */
export const MESSAGE_RECORDS = 'message:'

/** Things of one sort or one owner share a record, as a row for each would double the cost of an import. */
export const importRecordSchema = z.strictObject({ id: field.sourceKey, things: field.list(importedSchema) })

/** The GM's corrections to how tables are read, by the name of each table. */
export const tableChoicesSchema = z.record(
  field.text(4096),
  z.strictObject({
    headerRow: field.whole(0, IMPORT_LIMITS.rows).optional(),
    columns: z.record(field.text(40), z.union([field.text(200), field.whole(1, IMPORT_LIMITS.columns)])).optional(),
    holder: field.text(200).optional(),
    as: z.enum(Object.keys(TABLE_KINDS) as TableKind[]).optional(),
  }),
)

/** A player's own sheet. Its id begins the keys of its things in the import records. */
export const sheetSourceSchema = z.strictObject({
  id: field.sourceKey,
  holder: ref('holder').optional(),
  /** The same sheet has also come under these keys, as when its character was renamed. */
  otherKeys: field.list(field.sourceKey),
  /** The name of the file that it last came in. */
  name: field.text(4096),
  /** The game session of the last catch-up. */
  session: rememberedRef('session'),
  /** What the GM last chose where both the sheet and the board had changed. */
  prefers: z.enum(['sheet', 'board', 'both']).optional(),
  /** Where the sheet is on this computer, and how the file stood when it was read. It is never exported. */
  file: z
    .strictObject({ path: field.text(4096), stamp: field.text(200), tables: tableChoicesSchema.optional() })
    .optional(),
})

/** The entry that the GM has chosen for a typed name. The id is the matcher's key for that name. */
export const learnedNameSchema = z.strictObject({ id: field.sourceKey, entry: ref('entry').optional() })

export type VehicleTemplate = z.output<typeof vehicleTemplateSchema>
export type Imported = z.output<typeof importedSchema>
export type SheetSource = z.output<typeof sheetSourceSchema>

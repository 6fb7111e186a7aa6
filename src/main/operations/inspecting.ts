import type { NamedFigure } from '@shared/board'
import { TARGET_NAMES } from '@shared/effects'
import type { Game } from '@shared/game'
import { HOLDER_FIELDS, type Item, type ItemFields } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { z } from 'zod'
import { statWords } from '@shared/words'
import { catalogueEntry } from '../catalogue/search'
import { holderIcon, iconOf } from '../icons/choose'
import { kindOf } from '../rules/gear-kind'
import { bulkFigure } from '../rules/bulk'
import { senses } from '../rules/checkpoint/sensors'
import { cumbersomeOf, encumbranceFigure, ratingFigure, traitsAt } from '../rules/effects'
import { shownStatistics } from '../rules/statistics'
import { repairCostOf } from '../rules/trade'
import { isCharacter, isVehicle } from '../rules/tree'
import { Workspace } from '../store/workspace'
import { effectLines } from '../views/facts'
import { query } from './define'
import type { HolderForm } from './holders'
import { placeName } from './wording'

const RATINGS = ['brawn', 'agility', 'cunning', 'athletics', 'stealth', 'perception'] as const
const SENSED_KINDS = ['weapon', 'ammunition', 'cyberware']

/** Only a figure that something has changed needs explaining. */
const changed = (figures: (NamedFigure | false)[]) =>
  figures.filter((figure): figure is NamedFigure => figure && figure.lines.length > 1)

const partsOf = (game: Game, attachments: readonly Item[]) =>
  attachments.map((part) => {
    const { id, name, picture, gmOnly, face, description } = part
    const weight = game.measure === 'encumbrance' && part.encumbrance ? [`Encumbrance +${part.encumbrance}`] : []
    return {
      id,
      name,
      picture,
      description,
      icon: iconOf(part),
      secret: gmOnly || face !== undefined,
      does: [...weight, ...effectLines(game, part), ...part.stats.map(statWords)],
    }
  })

/** An item or a catalogue entry, for the inspector. */
export const inspectItem = query(z.strictObject({ id: idRef, isEntry: z.boolean() }), (read, { id, isEntry }) => {
  const { game } = read
  const work = new Workspace(read)
  const located = isEntry ? undefined : work.locate(id)
  const item = located?.item ?? catalogueEntry(read, id)
  const traits = located && traitsAt(located.holder, located.around)
  const { id: _id, contents: _contents, ...fields } = item
  const byEncumbrance = game.measure === 'encumbrance'
  return {
    fields: fields as ItemFields,
    icon: iconOf(item),
    where: located && placeName(work, located.parent.id),
    holderId: located?.holder.id,
    onCharacter: located !== undefined && isCharacter(located.holder),
    parts: partsOf(game, item.attachments),
    figures: changed([
      byEncumbrance && { name: 'Encumbrance', ...encumbranceFigure(item, traits) },
      byEncumbrance && { name: 'Cumbersome', ...cumbersomeOf(item, traits) },
      game.hiding === 'bulk' && { name: 'Bulk', ...bulkFigure(item) },
    ]),
    /** The statistics that attachments or wear have changed, and the hard points in use. */
    statistics: shownStatistics(item, undefined).filter(
      ({ label, value }) => !item.stats.some((stated) => stated.label === label && stated.value === value),
    ),
    repairCost: item.condition && repairCostOf(game, item),
    /** It has figures for sensors, or is of a kind that should have. */
    sensed:
      SENSED_KINDS.includes(kindOf(item)) ||
      item.scent ||
      (['weapon', 'chemical', 'cyberware'] as const).some((sensor) => senses(sensor, item)),
  }
})

export const inspectHolder = query(z.strictObject({ id: idRef }), (read, { id }) => {
  const { game } = read
  const holder = new Workspace(read).holder(id)
  const fields = Object.entries(holder).filter(([key]) => key in HOLDER_FIELDS[holder.kind].shape)
  const rated = isCharacter(holder) && game.measure === 'encumbrance' ? holder : undefined
  return {
    form: { kind: holder.kind, fields: Object.fromEntries(fields) } as HolderForm,
    icon: holderIcon(holder),
    parts: isVehicle(holder)
      ? partsOf(
          game,
          holder.attachments.map((part) => ({ ...part, encumbrance: 0, attachesTo: undefined })),
        )
      : [],
    figures: changed(
      RATINGS.map((rating) => rated !== undefined && { name: TARGET_NAMES[rating], ...ratingFigure(rated, rating) }),
    ),
  }
})

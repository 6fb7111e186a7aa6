// Brings attachments and traits up to date with a sheet.
import { LIMITS } from '@shared/limits'
import { newHolder, type Character, type Imported, type Item, type Trait, type Vehicle } from '@shared/model'
import { newId } from '@shared/model/fields'
import { takeOff, type Host } from '../../actions/fitting'
import { destroyItem, partOf } from '../../actions/gear'
import { shownName } from '../../catching-up/holdings'
import { partsPrefixOf } from '../../catching-up/records'
import { thenTotal } from '../../catching-up/things'
import { iconOf } from '../../icons/choose'
import { nameKey } from '../../matching/words'
import { isItem, panelsOf } from '../../rules/tree'
import { idFor, type ImportContext } from './context'
import type { Incoming } from './parts'
import { checksumsOf, reconcile } from './reconcile'
import type { Sheet } from './sheet'

type Part = Pick<Item, 'name' | 'sourceKey' | 'face'> & { gmOnly?: boolean; entry?: string }

interface Keys {
  key: string
  /** The key that the host had on the last sheet, if it was on that. */
  previousKey?: string
}

/** Pairs each part on the sheet with its record and with the host's own: by key, then by entry, then by name. */
function pairParts<One extends Part>(
  { records }: ImportContext,
  { key, previousKey }: Keys,
  stored: readonly One[],
  incoming: readonly Incoming<One>[],
) {
  const earlier = previousKey === undefined ? [] : records.partsOf(previousKey)
  const earlierKeyOf = (partKey: string) => partsPrefixOf(previousKey ?? key) + partKey.slice(partsPrefixOf(key).length)
  const free = new Set(stored)
  const take = (test: (part: One) => boolean) => {
    const found = [...free].find(test)
    return found && (free.delete(found), found)
  }
  const isCalled = (name?: string) => (part: One) =>
    name !== undefined && !part.gmOnly && nameKey(shownName(part)) === nameKey(name)
  const keyed = incoming.map((one) => ({
    ...one,
    own: take(({ sourceKey }) => sourceKey === earlierKeyOf(one.part.sourceKey) || sourceKey === one.part.sourceKey),
  }))
  const pairs = keyed.map(({ own, ...one }) => ({
    ...one,
    record: earlier.find(({ id }) => id === earlierKeyOf(one.part.sourceKey)),
    own:
      own ??
      take(({ entry, gmOnly, face }) => entry !== undefined && entry === one.part.entry && !gmOnly && !face) ??
      take(isCalled(one.part.name)),
  }))
  const dropped = earlier
    .filter((record) => !pairs.some((pair) => pair.record === record))
    .flatMap(
      (record) => take(({ sourceKey }) => sourceKey === record.id) ?? take(isCalled(record.alias ?? record.name)) ?? [],
    )
  return { pairs, dropped: dropped.filter(({ gmOnly, face }) => !gmOnly && !face) }
}

const isOpen = ({ gmOnly, face }: Part) => !gmOnly && !face

/** What is remembered of a host's parts. A part that is known only by its key says nothing new. */
export function partRecords<One extends Part>(
  context: ImportContext,
  keys: Keys,
  stored: readonly One[],
  incoming: readonly Incoming<One>[],
): Imported[] {
  return pairParts(context, keys, stored, incoming).pairs.map(({ part, isBare, record, own }) => ({
    id: part.sourceKey,
    stated: (isBare && record?.stated) || checksumsOf(part),
    name: part.name,
    alias: own && isOpen(own) && own.name !== part.name ? own.name : undefined,
    gmOnly: (own ? !isOpen(own) : record?.gmOnly) || undefined,
  }))
}

/** A panel of the same size that no attachment built is taken for the attachment's own, with whatever is in it. */
export function buildPanels({ work }: ImportContext, vehicle: Vehicle, key: string): void {
  const builders = vehicle.attachments.filter(
    ({ panel, sourceKey }) => panel && sourceKey?.startsWith(partsPrefixOf(key)),
  )
  builders.forEach(({ id: builtBy, panel: figures, sourceKey }, index) => {
    const panels = panelsOf(vehicle)
    if (panels.some((panel) => panel.builtBy === builtBy)) return
    const earlier = panels.find((panel) => !panel.builtBy && !panel.gmOnly && panel.capacity === figures?.capacity)
    if (earlier)
      return void Object.assign(earlier, {
        builtBy,
        difficulty: Math.max(earlier.difficulty, figures?.difficulty ?? 0),
      })
    const id = idFor({ key: `${sourceKey}/panel` }, (wanted) => work.isTaken(wanted))
    const panel = newHolder('panel', { name: `Smuggling compartment ${index + 1}`, ...figures, builtBy }, id)
    work.addHolder({ ...panel, parent: vehicle.id })
  })
}

/** A loose one that the sheet has never listed is the one that the player has fitted. */
function useLoose({ work }: ImportContext, sheet: Sheet, part: Item): Item | undefined {
  const thing = sheet.things.of({ ...part, sourceKey: undefined, id: '' })
  const stack =
    thing?.lines.length === 0 && thenTotal(thing) === 0
      ? thing.here.find((one) => one.quantity > 0 && isOpen(one) && one.contents.length + one.attachments.length === 0)
      : undefined
  if (!thing || !stack) return undefined
  const loose = destroyItem(work, partOf(work, stack, 1).id)
  thing.here = thing.here.filter((one) => one !== loose)
  sheet.card.rows = sheet.card.rows.filter(({ id }) => id !== `${sheet.key} ${thing.id}` || thing.here.length > 0)
  return loose
}

/** Each attachment that is new on the sheet, or no longer on it, is a row. It returns the changes in words. */
export function updateAttachments(
  context: ImportContext,
  sheet: Sheet,
  { host, most, ...keys }: Keys & { host: Host; most: number },
  incoming: readonly Incoming<Item>[],
  takesFigures: boolean,
): { made: string[]; figures: string[] } {
  const { work, review, restore } = context
  const [made, figures] = [[], []] as [string[], string[]]
  const { pairs, dropped } = pairParts(context, keys, host.attachments, incoming)
  const isChosen = (part: Item, label: string, detail: string, isUsual = true) => {
    const id = `${part.sourceKey ?? part.id} on ${host.id}`
    const options = [
      { id: 'sheet', label },
      { id: 'board', label: 'Leave' },
    ]
    const question = { id, name: part.name, icon: iconOf(part), detail, options, idle: ['board'] }
    return (
      sheet.isNew ||
      review.ask(sheet.card, {
        ...question,
        standing: isUsual ? 'plain' : 'unwritten',
        usual: isUsual ? 'sheet' : 'board',
      }).isChange
    )
  }
  for (const { part, isBare, record, own } of pairs) {
    if (own && !isBare && isOpen(own)) {
      const changes = reconcile(
        takesFigures ? own : structuredClone(own),
        part,
        record?.stated ?? (own.sourceKey ? undefined : {}),
      )
      if (changes.length > 0) figures.push(`${own.name}: ${changes.join(', ')}`)
    }
    if (own || record?.gmOnly || host.attachments.length >= most) continue
    if (
      !isChosen(part, `Fit to ${host.name}`, record ? 'Taken off on the board' : 'New on the sheet', !record || restore)
    )
      continue
    const { notes } = useLoose(context, sheet, part) ?? part
    host.attachments.push({
      ...structuredClone(part),
      notes,
      id:
        host.sourceKey === keys.key && (!isItem(host) || host.id === idFor({ key: keys.key }, () => false))
          ? part.id
          : newId(),
    })
    made.push(`gains ${part.name}`)
  }
  for (const part of dropped) {
    if (!isChosen(part, `Take off ${host.name}`, 'No longer on the sheet')) continue
    takeOff(work, host, part.id)
    made.push(`loses ${part.name}`)
  }
  return { made, figures }
}

/** A trait that the GM took away stays away, and the GM's own stay. It returns the changes in words. */
export function updateTraits(
  context: ImportContext,
  character: Character,
  keys: Keys,
  incoming: readonly Incoming<Trait>[],
): string[] {
  const { pairs, dropped } = pairParts<Trait>(context, keys, character.traits, incoming)
  const changes = pairs.flatMap(({ part, record, own }) => {
    if (own)
      return isOpen(own)
        ? reconcile(own, part, record?.stated ?? (own.sourceKey ? undefined : {})).map(
            (change) => `${own.name}: ${change}`,
          )
        : []
    if ((record && !context.restore) || character.traits.length >= LIMITS.traits) return []
    character.traits.push(structuredClone(part))
    return `gains ${part.name}`
  })
  character.traits = character.traits.filter((trait) => !dropped.includes(trait))
  return [...changes, ...dropped.map(({ name }) => `loses ${name}`)]
}

// A holder's traits, or its attachments with the panels that they build.
import { LIMITS } from '@shared/limits'
import { newHolder, type Holder, type Item, type Vehicle } from '@shared/model'
import { isCharacter, isVehicle, panelsOf } from '../../rules/tree'
import { takeOff } from '../../actions/fitting'
import { idFor, type Account } from './account'
import { copiesOf, reconcileParts, rememberParts } from './parts'
import type { ResolvedHolder } from './resolve'

/** A panel of the same size that no attachment built is taken for the attachment's own, with whatever is in it. */
function buildPanels({ work }: Account, vehicle: Vehicle, { fitted }: ResolvedHolder): void {
  const keys = new Set(fitted.map(({ part }) => part.sourceKey))
  const builders = vehicle.attachments.filter(({ panel, sourceKey = '' }) => panel && keys.has(sourceKey))
  builders.forEach(({ id: builtBy, panel: figures, sourceKey }, index) => {
    const panels = panelsOf(vehicle)
    if (panels.some((panel) => panel.builtBy === builtBy)) return
    const earlier = panels.find((panel) => !panel.builtBy && panel.capacity === figures?.capacity)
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

/** Returns the changes in words. A holder that is new gets all its parts, whatever became of an earlier one's. */
export function fitOut(account: Account, holder: Holder, found: ResolvedHolder, isNew: boolean): string[] {
  const { key, fitted, gained } = found
  let changes: string[] = []
  if (isCharacter(holder)) {
    if (isNew) holder.traits.push(...copiesOf(gained))
    else changes = reconcileParts(account, key, { parts: holder.traits, most: LIMITS.traits }, gained)
  } else if (isVehicle(holder)) {
    const remove = ({ id }: Item) => void takeOff(account.work, holder, id)
    if (isNew) holder.attachments.push(...copiesOf(fitted))
    else changes = reconcileParts(account, key, { parts: holder.attachments, most: LIMITS.effects, remove }, fitted)
    buildPanels(account, holder, found)
  }
  rememberParts(account, [...fitted, ...gained])
  return changes
}

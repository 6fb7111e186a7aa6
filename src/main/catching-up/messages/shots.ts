// Empties and fills a gun's magazine, as a message tells.
import type { Holder } from '@shared/model'
import { formatNumber } from '@shared/words'
import { addCharges, partOf } from '../../actions/gear'
import { refill, whyNoReload } from '../../actions/reloading'
import { nameKey } from '../../matching/words'
import { kindOf } from '../../rules/gear-kind'
import { shotsIn, suitableFor } from '../../rules/supplies'
import { storedItem } from '../../store/rows'
import { chargesOf } from '../events'
import type { Statement } from '../grammar/statement'
import type { ThingPhrase } from '../grammar/things'
import { shownName } from '../holdings'
import { QUESTION_ICON } from '../review'
import { chooseHeld, quantityOf } from './choosing'
import { type Step } from './context'
import { heldIn, stacksOf, type Held } from './gear-names'
import { rowFor, withCount } from './placing'

export const gunsOf = (holder: Holder) =>
  stacksOf(holder).filter((one) => one.charges && one.quantity > 0 && kindOf(one) === 'weapon')

/** It returns false where no gun is named and none counts its shots, as the rounds are then spare ones. */
export function fire(step: Step): boolean {
  const { actor, statement, context } = step
  const loaded = heldIn(gunsOf(actor))
  if (!statement.gun && loaded.length === 0) return false
  const isClear = loaded.length === 1 && /^(gun|weapon|)$/.test(statement.gun ?? '')
  const held = isClear ? loaded[0] : chooseHeld(step, statement.gun || 'weapon', actor)
  if (!held) return true
  const gun = held === 'lacking' ? undefined : held.stacks.find(({ charges }) => charges?.left)
  if (held === 'lacking' || !gun?.charges) {
    const detail = `${actor.name} has no such gun with shots in it, so nothing changes.`
    step.remark({ name: `“${step.phrase}”`, icon: QUESTION_ICON, detail }, 'decide')
    return true
  }
  const { left, max, unit } = gun.charges
  const fired = quantityOf(step, statement.thing as ThingPhrase, held.name)
  const count = Math.min(left, fired)
  // Shots and a reload in one step leave the gun as it was, so only the ammunition shows that they were entered.
  const isRefilled = left === max && context.statements.some(({ kind }) => kind === 'reload')
  const logged =
    context.entered.claim(actor.id, chargesOf(held.name), -fired) ??
    (isRefilled ? suitableFor(gun, stacksOf(actor)) : [])
      .map((supply) =>
        context.entered.lossOf(actor.id, shownName(supply), -Math.ceil(fired / (shotsIn(supply) ?? max))),
      )
      .find(Boolean)
  if (logged) step.doubts.push(context.entered.doubtOver(logged))
  else if (fired > left) step.doubts.push(`It has only ${formatNumber(left)} left.`)
  const row = { ...rowFor(step, held), detail: `${formatNumber(left)} → ${formatNumber(left - count)} ${unit}` }
  if (step.offer(row, withCount('Fire', count), { usual: logged ? 'no' : 'yes' }) === 'yes')
    addCharges(context.work, partOf(context.work, gun, 1), -count)
  return true
}

/** Whether a statement has its actor use up ammunition, which a reload must then not take again. */
function spendsAmmunition({ context: { names }, actor }: Step, { kind, verb, thing, gun, actor: who }: Statement) {
  const isUse = kind === 'loss' && verb !== 'sell' && gun === undefined && who === actor.id && thing?.name
  return isUse && names.among(stacksOf(actor), thing.name).best?.stacks.some((one) => kindOf(one) === 'ammunition')
}

export function reload(step: Step): void {
  const { actor, statement, context } = step
  const unfilled = gunsOf(actor).filter(({ charges }) => charges && charges.left < charges.max)
  const isUnnamed = /^(gun|weapon|)$/.test(statement.gun ?? '')
  const isClear = isUnnamed && heldIn(unfilled).length <= 1
  const held = isClear ? (heldIn(unfilled)[0] ?? 'lacking') : chooseHeld(step, statement.gun || 'weapon', actor)
  if (!held) return
  const gun = held === 'lacking' ? undefined : held.stacks.find((one) => unfilled.includes(one))
  const isCounted = context.statements.some((other) => spendsAmmunition(step, other))
  const logged = gun && context.entered.gainAfterClaims(actor.id, chargesOf(shownName(gun)))
  const why = gun?.charges && !isCounted ? whyNoReload(gun, gun.charges, actor) : undefined
  if (unfilled.length === 0 && gunsOf(actor).length > 0)
    return step.remark({ name: `“${step.phrase}”`, icon: QUESTION_ICON, detail: 'It is full already' }, 'agreed')
  if (held === 'lacking' || !gun?.charges || why) {
    const detail = why ?? `On the board ${actor.name} has no gun that wants reloading, so nothing changes.`
    return step.remark({ name: `“${step.phrase}”`, icon: QUESTION_ICON, detail }, 'decide')
  }
  const { left, max, unit } = gun.charges
  const saved = context.work.read.rows.one('items', gun.id)
  const hasJustFired = !saved || storedItem(saved).charges?.left !== left
  if (logged)
    step.doubts.push(hasJustFired ? 'It has been reloaded on the board too.' : context.entered.doubtOver(logged))
  const detail = `It has ${formatNumber(left)} of ${formatNumber(max)} ${unit}`
  const usual = logged && !hasJustFired ? 'no' : 'yes'
  if (step.offer({ ...rowFor(step, held), detail }, 'Reload', { usual }) !== 'yes') return
  const one = partOf(context.work, gun, 1)
  if (isCounted) addCharges(context.work, one, max - left)
  else if (one.charges) refill(context.work, one, one.charges)
}

export const gunCalled = (holder: Holder, name: string): Held | undefined =>
  heldIn(gunsOf(holder)).find((one) => nameKey(one.name) === nameKey(name))

/** Brings a gun to the number of shots that it is said to have left. */
export function countShots(step: Step, held: Held | undefined, stated: number | undefined): void {
  const [gun, another] = held?.stacks ?? []
  if (stated === undefined || !held || !gun?.charges || another) return
  const { left, max, unit } = gun.charges
  const count = Math.min(stated, max)
  if (count === left) return
  if (left < max && count > left) step.doubts.push(`It has ${formatNumber(left)} on the board, so they may be behind.`)
  const row = { ...rowFor(step, held), detail: `${formatNumber(left)} → ${formatNumber(count)} ${unit}` }
  if (step.offer(row, `Set to ${formatNumber(count)} ${unit}`, { suffix: ' shots' }) === 'yes')
    addCharges(step.context.work, partOf(step.context.work, gun, 1), count - left)
}

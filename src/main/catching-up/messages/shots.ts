// Takes the shots that a message tells of from a gun's magazine.
import { formatNumber } from '@shared/words'
import { addCharges, partOf } from '../../actions/gear'
import { kindOf } from '../../rules/gear-kind'
import type { ThingPhrase } from '../grammar/things'
import { QUESTION_ICON } from '../review'
import { chooseHeld, quantityOf } from './choosing'
import { ENTERED, type Step } from './context'
import { chargesOf } from './entered'
import { heldIn, stacksOf } from './gear-names'
import { rowFor, withCount } from './placing'

/** It returns false where no gun is named and none counts its shots, as the rounds are then spare ones. */
export function fire(step: Step): boolean {
  const { actor, statement, context } = step
  const loaded = heldIn(stacksOf(actor).filter((one) => one.charges && one.quantity > 0 && kindOf(one) === 'weapon'))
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
  const { left, unit } = gun.charges
  const fired = quantityOf(step, statement.thing as ThingPhrase, held.name)
  const count = Math.min(left, fired)
  const isEntered = context.entered.claim(actor.id, chargesOf(held.name), -fired) !== undefined
  if (isEntered) step.doubts.push(ENTERED)
  else if (fired > left) step.doubts.push(`It has only ${formatNumber(left)} left.`)
  const row = { ...rowFor(step, held), detail: `${formatNumber(left)} → ${formatNumber(left - count)} ${unit}` }
  if (step.offer(row, withCount('Fire', count), { usual: isEntered ? 'no' : 'yes' }) === 'yes')
    addCharges(context.work, partOf(context.work, gun, 1), -count)
  return true
}

// Reads a player's message into statements. It changes nothing, and knows the campaign only by its names.
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { clausesOf } from './clauses'
import { speechesIn } from './speakers'
import type { Setting } from './reading'
import { readSpeech } from './speech'
import type { Statement } from './statement'

/** `setting.speaker` says whose the message is, until a character's name heads a line. */
export function statementsIn(setting: Setting): Statement[] {
  const { text, speaker, names } = setting
  if (text.length > LIMITS.note)
    throw new Refusal(`A message may be at most ${formatNumber(LIMITS.note)} characters long.`)
  return speechesIn(text, speaker, names).flatMap((speech) =>
    readSpeech({ ...setting, speaker: speech.speaker }, clausesOf(text, speech.lines, setting)).map((one) =>
      Object.assign(one, { speaker: speech.speaker }),
    ),
  )
}

<script setup lang="ts">
import {
  carriedWords,
  effectWords,
  isCharacterTarget,
  isInPlay,
  isPlainSum,
  TARGET_NAMES,
  TARGETS_OF,
  type EffectSource,
} from '@shared/effects'
import type { Effect } from '@shared/model'
import { computed } from 'vue'
import NumberInput from '../components/NumberInput.vue'
import RemoveButton from '../components/RemoveButton.vue'
import { useCampaign } from '../stores/campaign'
import { ignoreChanges, useQuery } from '../use-query'

/** Each effect is a sentence with choices in it: "Weapons carried: Encumbrance −1, at least 1". */
const { source } = defineProps<{ source: EffectSource }>()
const effects = defineModel<Effect[]>({ required: true })

const campaign = useCampaign()
const { data: tags } = useQuery('offeredTags', () => (source === 'trait' ? null : undefined), ignoreChanges)
const targets = computed(() =>
  TARGETS_OF[source].filter((target) => campaign.game && isInPlay(campaign.game, { target })),
)

const SUBJECTS = { trait: 'Their', item: 'Its wearer’s', vehicle: '' }
const subjectOf = ({ target }: Effect) =>
  isCharacterTarget(target) ? SUBJECTS[source] : source === 'vehicle' ? 'The hold’s' : 'Its own'
const reachesGear = ({ target }: Effect) => source === 'trait' && !isCharacterTarget(target)

function setWhen(effect: Effect, when: string) {
  effect.off = when === 'off'
  effect.powered = when === 'always' ? undefined : true
}
</script>

<template>
  <div
    v-for="(effect, at) in effects"
    :key="at"
    class="row effect"
    role="group"
    :aria-label="effectWords(effect, source)"
  >
    <p class="row wrap grow sentence">
      <select v-if="reachesGear(effect)" v-model="effect.tag" aria-label="Which gear">
        <option v-for="tag in new Set([undefined, ...(tags ?? []), effect.tag])" :key="tag ?? ''" :value="tag">
          {{ carriedWords(tag) }}:
        </option>
      </select>
      <span v-else>{{ subjectOf(effect) }}</span>
      <select v-model="effect.target" aria-label="What it changes">
        <option v-for="target in new Set([...targets, effect.target])" :key="target" :value="target">
          {{ TARGET_NAMES[target] }}
        </option>
      </select>
      <NumberInput
        v-model="effect.amount"
        aria-label="By how much"
        name="effects.amount"
        :min="-1000"
        :decimals="2"
        signed
      />
      <label v-if="!isPlainSum(effect.target) && effect.amount < 0"
        >at least <NumberInput v-model="effect.min" name="effects.min" placeholder="0" :decimals="2"
      /></label>
      <select
        aria-label="When"
        :value="effect.off ? 'off' : effect.powered ? 'on' : 'always'"
        @change="setWhen(effect, ($event.target as HTMLSelectElement).value)"
      >
        <option value="always">always</option>
        <option value="on">while switched on (it is)</option>
        <option value="off">while switched on (it is off)</option>
      </select>
    </p>
    <RemoveButton label="Remove this effect" @click="effects.splice(at, 1)" />
  </div>
</template>

<style scoped>
.effect {
  align-items: start;
  gap: 0;
}

.sentence {
  gap: 2px 4px;
}

.sentence :is(select, input) {
  max-width: 100%;
  min-height: 22px;
  padding: 0 4px;
  field-sizing: content;
}

.sentence input {
  min-width: 28px;
  text-align: center;
}
</style>

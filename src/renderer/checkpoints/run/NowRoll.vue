<script setup lang="ts">
import { ref } from 'vue'
import IconRoll from '~icons/lucide/dices'
import { act } from '../../actions'
import NumberInput from '../../components/NumberInput.vue'
import RollSentence from './RollSentence.vue'
import type { NowOf } from './run-traveller'

const { id } = defineProps<{ id: string; now: NowOf<'roll'> }>()

const typed = ref<number>()
const enter = (value = typed.value) =>
  value !== undefined && act('typeRoll', { id, value }, () => (typed.value = undefined))
</script>

<template>
  <div class="stack gap-4 scroll telling">
    <h2 class="title breaks">{{ now.title }}</h2>
    <p v-if="now.sure" class="breaks danger">The guard will find {{ now.sure }}, whatever is rolled.</p>
    <RollSentence :check="now.check" :is-detector="now.isDetector" />
    <p v-if="now.cost">{{ now.cost }}</p>
  </div>
  <form class="row wrap" @submit.prevent="enter()">
    <button type="button" class="button primary large" @click="act('rollRun', { id })"><IconRoll />Roll</button>
    <span class="quiet">or the table’s dice show</span>
    <div v-if="now.answers" class="segments" role="group" aria-label="The table’s dice">
      <button
        v-for="{ label, value } in now.answers"
        :key="value"
        type="button"
        class="button answer"
        @click="enter(value)"
      >
        {{ label }}
      </button>
    </div>
    <template v-else>
      <NumberInput
        v-model="typed"
        :min="-1000"
        required
        aria-label="The table’s dice"
        :placeholder="now.check.roll.kind === 'd100' ? 'd100' : 'Hits'"
      />
      <button class="button answer">Enter</button>
    </template>
  </form>
</template>

<style scoped>
.answer,
form input {
  min-width: 36px;
  min-height: 34px;
}

form input {
  width: 68px;
}
</style>

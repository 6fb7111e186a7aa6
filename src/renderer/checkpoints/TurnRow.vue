<script setup lang="ts">
import type { TurnView } from '@main/contract'
import type { Fate } from '@shared/model'
import { act } from '../act'
import { useMenu } from '../stores/menu'
import PlayedCheck from './PlayedCheck.vue'
import { FATE_TONES } from './words'

const { id, turn } = defineProps<{ id: string; turn: TurnView; inPlay: boolean }>()

const menu = useMenu()

function overrule(event: Event) {
  const rule = (verdict?: Fate) => () => act('overruleTraveller', { id, travellerId: turn.travellerId, verdict })
  menu.open(event, [
    { label: 'Rule them clean', run: rule('clean') },
    { label: 'Rule them stopped', run: rule('stopped') },
    { label: 'Rule them caught', run: rule('caught') },
    ...(turn.overruled ? [{ label: 'Let the dice decide', apart: true, run: rule() }] : []),
  ])
}
</script>

<template>
  <section class="card turn" :aria-label="turn.name">
    <div class="who">
      <h3 class="clip" :title="turn.name">{{ turn.name }}</h3>
      <span class="small verdict" :class="FATE_TONES[turn.verdict]"
        >{{ turn.verdict }}{{ turn.overruled ? ', by the GM’s word' : '' }}</span
      >
    </div>
    <div class="stack checks">
      <PlayedCheck
        v-for="(check, index) in turn.checks"
        :key="index"
        :check
        :at="{ id, travellerId: turn.travellerId, check: index }"
        :in-play
      />
      <div role="status">
        <p v-for="sentence in turn.learns" :key="sentence" class="learns" :class="{ quiet: !turn.applies }">
          {{ sentence }}
        </p>
      </div>
    </div>
    <div v-if="inPlay" class="row actions">
      <button
        v-if="!turn.decided"
        class="button"
        :aria-label="`Roll for ${turn.name}`"
        @click="act('rollRun', { id, travellerId: turn.travellerId })"
      >
        Roll
      </button>
      <button
        class="button plain small quiet"
        aria-haspopup="menu"
        :aria-label="`Overrule how ${turn.name} stands`"
        @click="overrule"
      >
        Overrule…
      </button>
    </div>
  </section>
</template>

<style scoped>
.turn {
  display: grid;
  flex: none;
  grid-template-columns: 130px minmax(0, 1fr) 128px;
  align-items: start;
  gap: 10px;
  padding: 7px 10px;
}

.verdict {
  display: block;
}

.verdict::first-letter {
  text-transform: uppercase;
}

.checks {
  align-self: center;
  gap: 3px;
}

.learns {
  font-size: 14px;
  font-weight: 500;
  overflow-wrap: anywhere;
}

.learns.quiet {
  font-weight: 400;
}

.actions {
  justify-content: end;
  gap: 4px;
}
</style>

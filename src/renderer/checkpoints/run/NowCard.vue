<script setup lang="ts">
import type { RunView } from '@main/contract'
import type { Approach } from '@shared/model'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import IconSkip from '~icons/lucide/chevrons-right'
import { act } from '../../actions'
import DicePool from '../../components/DicePool.vue'
import DiceFaces from '../scene/DiceFaces.vue'
import NowOnward from './NowOnward.vue'
import NowRoll from './NowRoll.vue'
import NowTalk from './NowTalk.vue'
import type { RunTraveller } from './run-traveller'
import TravellerChoices from './TravellerChoices.vue'

type Beat = RunView['beats'][number]

/** Shows the beat that is playing or, once none is, the one thing that the GM has to do. */
const { run, traveller, playing } = defineProps<{
  run: RunView
  traveller?: RunTraveller
  playing?: Beat
  latest?: Beat
}>()
defineEmits<{ skip: []; leave: [] }>()

const root = useTemplateRef('root')
/** The traveller is about to try one of these. */
const talking = shallowRef<readonly Approach[]>()

const takeable = computed(() =>
  run.lanes.flatMap(({ found, verdict }) => found.filter(({ whyNotTaken }) => !whyNotTaken && verdict !== 'clean')),
)
const atTheDesk = computed(() => run.held.flatMap(({ handedIn, itemId }) => (handedIn ? itemId : [])))
const asksNothingMore = computed(() => takeable.value.length === 0 && atTheDesk.value.length === 0)

watch([() => run, () => traveller?.id], () => (talking.value = undefined))

// The main button takes the focus unless the GM has put it elsewhere, so that Enter plays a whole run.
watch(
  [() => run, () => playing, talking, root],
  () => document.activeElement === document.body && root.value?.querySelector<HTMLElement>('.primary')?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <section ref="root" class="card now" aria-label="Now">
    <div class="row top">
      <span class="eyebrow">Now</span>
      <p class="grow hint breaks" role="status">
        <span v-if="latest" :class="{ unseen: playing }">
          {{ playing ? '' : 'Just before, for ' }}{{ latest.name }}: {{ latest.headline
          }}{{ latest.dice ? ` (${latest.dice.words})` : '' }}.
        </span>
      </p>
      <button
        v-if="!playing && run.atTheGateId"
        class="link small"
        @click="act('rollRun', { id: run.id, everyone: true })"
      >
        Roll for everyone
      </button>
    </div>
    <div v-if="playing" :key="playing.key" class="stack gap-6 beat breaks">
      <strong class="lead">{{ playing.name }}</strong>
      <h2 :class="playing.tone === 'quiet' ? undefined : playing.tone">{{ playing.headline }}</h2>
      <div v-if="playing.dice" class="row wrap lead">
        <DicePool v-if="playing.pool" v-bind="playing.pool" />
        <DiceFaces v-else :faces="playing.dice.faces" />
        {{ playing.dice.words }}
      </div>
    </div>
    <NowTalk
      v-else-if="talking && traveller"
      :id="run.id"
      :traveller-id="traveller.id"
      :approaches="talking"
      @done="talking = undefined"
    />
    <template v-else>
      <NowRoll v-if="run.now.kind === 'roll'" :id="run.id" :now="run.now" />
      <NowOnward v-else-if="run.now.kind === 'onward'" :id="run.id" :now="run.now">
        <button v-if="takeable.length > 0" class="button large" @click="act('confiscate', { id: run.id })">
          Confiscate what was found
        </button>
      </NowOnward>
      <template v-else-if="run.now.kind === 'over'">
        <div class="stack gap-4 scroll telling">
          <h2 class="title">It is over</h2>
          <p v-for="(line, at) in run.now.lines" :key="at" class="lead capital breaks">{{ line }}.</p>
        </div>
        <div class="row wrap">
          <button v-if="takeable.length > 0" class="button primary large" @click="act('confiscate', { id: run.id })">
            Confiscate what was found
          </button>
          <button
            v-if="atTheDesk.length > 0"
            class="button large"
            :class="{ primary: takeable.length === 0 }"
            @click="act('returnConfiscated', { id: run.id, itemIds: atTheDesk })"
          >
            On the way out, collect from the desk
          </button>
          <button class="button large" :class="{ primary: asksNothingMore }" @click="$emit('leave')">
            Back to the odds
          </button>
        </div>
      </template>
      <template v-else-if="run.now.kind === 'caught'">
        <div class="stack gap-4 scroll telling">
          <h2 class="title breaks danger">{{ run.now.title }}</h2>
          <p v-if="run.now.canStillHandIn && traveller?.canHandIn.length" class="lead">
            No roll was needed. If they hand it in now, nothing is held against them.
          </p>
        </div>
        <div class="row wrap">
          <button
            v-if="run.now.takeableIds.length > 0"
            class="button primary large"
            @click="act('confiscate', { id: run.id, itemIds: run.now.takeableIds })"
          >
            {{ run.now.takeableIds.length > 1 ? 'Confiscate it all' : 'Confiscate it' }}
          </button>
          <button
            class="button large"
            :class="{ primary: run.now.takeableIds.length === 0 }"
            @click="act('advanceRun', { id: run.id })"
          >
            {{ run.now.takeableIds.length > 0 ? 'Leave it, and go on' : 'Go on' }}
          </button>
        </div>
      </template>
      <template v-else>
        <div class="stack gap-4 scroll telling">
          <h2 class="title breaks">{{ run.now.title }}</h2>
          <p class="lead breaks">No roll is needed{{ run.now.sure ? `: the guard will find ${run.now.sure}` : '' }}.</p>
        </div>
        <div class="row">
          <button class="button primary large" @click="act('advanceRun', { id: run.id })">Go on</button>
        </div>
      </template>
      <TravellerChoices v-if="traveller" :run :traveller @talk="talking = $event" />
    </template>
    <button v-if="playing" class="button plain small skip" @click="$emit('skip')">Skip ahead<IconSkip /></button>
  </section>
</template>

<style scoped>
.now {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.top {
  flex: none;
  gap: 12px;
  min-height: 24px;
  margin: -4px 0;
  line-height: 1.2;
}

/* If the words outgrow the card they scroll, so that the buttons never leave the screen. */
.now :deep(.telling) {
  flex: 0 1 auto;
  min-height: 24px;
}

/* Nothing else comes to this corner, so a click that is just too late does no harm. */
.skip {
  flex: none;
  align-self: end;
  margin-top: auto;
}

.beat h2 {
  font-size: 26px;
  line-height: 1.15;
}

@media (prefers-reduced-motion: no-preference) {
  .beat {
    animation: arrive 0.2s ease-out;
  }
}

@keyframes arrive {
  from {
    translate: 0 6px;
  }
}
</style>

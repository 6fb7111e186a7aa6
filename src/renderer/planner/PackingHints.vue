<script setup lang="ts">
import { describeHint, describeLeaving, sentence, type Hint, type Move } from '@shared/plans'
import { computed } from 'vue'
import IconPack from '~icons/lucide/wand-sparkles'
import { act } from '../actions'
import { arrange } from '../checkpoints/feature'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import ChanceChange from './ChanceChange.vue'
import ObstacleList from './ObstacleList.vue'

/** Gives the planner's advice for the checkpoint or route with this id. It asks for its own data and needs nothing else. */
const { subjectId } = defineProps<{ subjectId: string }>()

const { data, error } = useQuery('packingHints', () => ({ subjectId }))
/** The last subject's advice must not be shown, or taken, while the next is on its way. */
const advice = computed(() => (data.value?.subjectId === subjectId ? data.value : undefined))

const leavingLabel = computed(() => {
  const { leaving = [], obstacles = [] } = advice.value ?? {}
  const isAll = obstacles.every(({ cause }) => cause === 'nowhere')
  const what = leaving.length > 1 ? (isAll ? 'them' : 'what can be left') : isAll ? 'it' : leaving[0]?.name
  return leaving[0] && sentence(describeLeaving(what ?? '', leaving[0].to)).slice(0, -1)
})

const make = (moves: Move[]) =>
  advice.value && act('applyPlan', { revision: advice.value.revision, purpose: 'smuggle', subjectId, moves })

/** The next hint takes this one's place at once, so the template ignores the second click of a double-click. */
const take = (hint: Hint) =>
  hint.arrange ? arrange(hint.arrange.characterId, subjectId) : make([...hint.leavingFirst, ...hint.moves])
</script>

<template>
  <section class="stack gap-4 breaks hints" aria-label="Hints">
    <div class="row">
      <h3 class="grow eyebrow">Hints</h3>
      <button
        class="button plain small"
        :disabled="!advice?.isInTrouble"
        @click="openDialog(import('./PackDialog.vue'), { subjectId })"
      >
        <IconPack />Pack for me…
      </button>
    </div>
    <p v-if="error" class="quiet small">{{ error }}</p>
    <div v-if="advice" class="scroll advice">
      <div
        v-if="advice.obstacles.length > 0"
        class="stack gap-4 well wash-danger"
        role="group"
        aria-label="Cannot get through"
      >
        <strong>Cannot get through</strong>
        <ObstacleList :obstacles="advice.obstacles" :subject-id />
        <button v-if="leavingLabel" class="button leave" @click="make(advice.leaving)">{{ leavingLabel }}</button>
      </div>
      <ol v-if="advice.hints.length > 0">
        <li v-for="(hint, index) in advice.hints" :key="index" class="stack gap-2 well">
          <span class="selectable">{{ describeHint(hint) }}</span>
          <span class="row bottom wrap gap-4 gain">
            <span class="grow small">
              <span class="quiet">{{ hint.who.join(' or ') }} {{ hint.gain.of }}</span
              >{{ ' ' }}
              <ChanceChange :before="hint.gain.before" :after="hint.gain.after" />
            </span>
            <button
              class="button compact"
              :aria-label="`${hint.arrange ? 'Arrange' : 'Do it'}: ${describeHint(hint)}`"
              @click="$event.detail < 2 && take(hint)"
            >
              {{ hint.arrange ? 'Arrange…' : 'Do it' }}
            </button>
          </span>
        </li>
      </ol>
      <p v-else-if="advice.obstacles.length === 0" class="quiet small">
        {{ advice.isInTrouble ? 'No quick move gains as much as a point.' : 'Nothing needs moving.' }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.hints {
  flex: 1;
  min-height: 0;
  line-height: 1.3;
}

/* What cannot get through and the hints stand side by side, in columns of one width. */
.advice {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  align-items: start;
  gap: 6px;
}

ol {
  display: contents;
  list-style: none;
}

.well {
  padding: 8px 10px;
}

.gain {
  padding-top: 4px;
}

.gain > .grow {
  flex-basis: auto;
}

.gain > button {
  margin-left: auto;
}

.leave {
  align-self: start;
  max-width: 100%;
  min-height: 24px;
  white-space: normal;
}
</style>

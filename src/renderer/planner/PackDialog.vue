<script setup lang="ts">
import type { Step } from '@shared/plans'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import { useQuery } from '../use-query'
import ChanceChange from './ChanceChange.vue'
import GearTerms, { type Term } from './GearTerms.vue'
import HitsAdvice from './HitsAdvice.vue'
import MoveList from './MoveList.vue'
import SearchProgress from './SearchProgress.vue'
import TradeOffs from './TradeOffs.vue'
import { useSearch } from './use-search'

const { checkpointId } = defineProps<{ checkpointId: string }>()

const containersMove = ref(false)
const allKept = ref(false)
const weighLeaving = ref(false)
const terms = reactive(new Map<string, Term>())
/** The plan behind a trade-off that the GM took up, so that the fuller search can only better it. */
const from = shallowRef<Step[]>()

const { data: gear } = useQuery('plannableGear', () => ({ checkpointId }))
const termed = (wanted: Term) => [...terms].flatMap(([id, term]) => (term === wanted ? id : []))
const options = computed(() => ({
  checkpointId,
  containersMove: containersMove.value,
  keepOnOwner: allKept.value ? (gear.value ?? []).map(({ id }) => id) : termed('keep'),
  mayLeave: termed('leave'),
}))

const search = useSearch('planCheckpoint', () => ({ ...options.value, from: from.value }))
const plan = computed(() => search.result)
const changed = computed(
  () => plan.value?.travellers.filter(({ before, after }) => before.clean < 1 || after.clean < 1) ?? [],
)

function leave(itemId: string, moves: Step[]) {
  terms.set(itemId, 'leave')
  from.value = moves
}

function leaveAny() {
  for (const { id, contraband } of gear.value ?? []) if (contraband && terms.get(id) !== 'keep') terms.set(id, 'leave')
}

watch(weighLeaving, (allowed) => {
  for (const id of allowed ? [] : termed('leave')) terms.delete(id)
})

const apply = () =>
  plan.value &&
  call('applyPlan', {
    revision: plan.value.revision,
    purpose: 'smuggle',
    subjectId: checkpointId,
    moves: plan.value.moves,
  })
</script>

<template>
  <AppDialog
    v-slot="{ attempt }"
    title="Pack for me"
    submit-label="Apply the plan"
    :submit="apply"
    :submit-disabled="!search.fresh || !plan?.moves.length"
    :width="1060"
  >
    <div class="columns">
      <div class="stack plan" tabindex="0" role="group" aria-label="The plan">
        <div class="headline">
          <SearchProgress :search doing="Searching">
            <p v-if="plan" class="row odds" role="status">
              <span>Anyone caught <ChanceChange :before="plan.before.anyCaught" :after="plan.after.anyCaught" /></span>
              <span
                >All clean <ChanceChange :before="plan.before.allClean" :after="plan.after.allClean" higher-is-better
              /></span>
            </p>
          </SearchProgress>
        </div>
        <div v-if="plan" class="stack found" :class="{ old: !search.fresh }" :inert="!search.fresh">
          <MoveList
            :moves="plan.moves"
            :proof="plan.proof"
            :otherwise="
              plan.after.anyCaught > 0
                ? 'Repacking does not help. Try leaving something behind, or letting containers move.'
                : 'They are already packed as well as can be.'
            "
          />
          <TradeOffs
            v-if="weighLeaving"
            :options
            :plan="search.fresh ? plan : undefined"
            @leave="leave"
            @leave-any="leaveAny"
          />
          <table v-if="changed.length > 0">
            <thead>
              <tr>
                <th scope="col">Traveller</th>
                <th scope="col" class="number">Caught</th>
                <th scope="col" class="number">Clean</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="{ id, name, before, after } in changed" :key="id">
                <th scope="row">{{ name }}</th>
                <td class="number"><ChanceChange :before="before.caught" :after="after.caught" /></td>
                <td class="number"><ChanceChange :before="before.clean" :after="after.clean" higher-is-better /></td>
              </tr>
            </tbody>
          </table>
          <HitsAdvice :advice="plan.hits" />
        </div>
      </div>
      <div class="stack terms">
        <div>
          <CheckField
            v-model="weighLeaving"
            label="Things may be left behind"
            hint="Shows what leaving each would gain; you choose"
          />
          <CheckField v-model="containersMove" label="Containers may move" />
          <CheckField v-model="allKept" label="Everything stays with its owner" />
        </div>
        <GearTerms
          v-if="gear"
          :gear="gear.filter(({ container }) => containersMove || !container)"
          :terms
          :attempt
          @set="(id, term) => terms.set(id, term)"
        />
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 340px;
  grid-template-rows: min(520px, 100vh - 200px);
  gap: 16px;
}

.plan {
  padding-right: 8px;
  overflow: auto;
}

.headline {
  flex: none;
  min-height: 30px;
}

.odds {
  gap: 24px;
}

.odds .number {
  margin-left: 4px;
  font-size: 18px;
}

.found {
  gap: 14px;
}

.old {
  opacity: 0.4;
}

.terms {
  gap: 6px;
  padding-left: 16px;
  border-left: 1px solid var(--line);
}
</style>

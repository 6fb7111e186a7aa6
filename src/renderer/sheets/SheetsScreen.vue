<script setup lang="ts">
import { DEFAULT_SHEETS, PAPERS, SHEET_KINDS, SHEET_NAMES, type Paper, type SheetKind } from '@shared/sheets'
import { computed, ref, watch } from 'vue'
import { isRunning, runAction } from '../actions'
import { call } from '../api'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { saySaved, useNotice } from '../stores/notice'
import { useView } from '../stores/view'
import { sessionName } from '../timeline/sessions'
import { ignoreChanges, useQuery } from '../use-query'
import { asked, saveHandouts } from './feature'
import PdfPages from './PdfPages.vue'

const VERSIONS = [
  [false, 'The players’'],
  [true, 'The GM’s, with every secret'],
] as const

const campaign = useCampaign()
const view = useView()
const kinds = ref<SheetKind[]>(asked.kind ? [asked.kind] : [...DEFAULT_SHEETS])
const gm = ref(asked.gm ?? false)
Object.assign(asked, { kind: undefined, gm: undefined })
const session = ref<string>()
const paper = ref<Paper>('A4')

const { data: usualPaper } = useQuery('usualPaper', () => null, ignoreChanges)
const { data: timeline } = useQuery('timeline', () => null)
const { data: checkpoints } = useQuery('listCheckpoints', () => null)
const { data: preps } = useQuery('preparedSessions', () => null)

const subjects = computed(() => [
  ...campaign.party,
  ...campaign.vehicles,
  ...campaign.others,
  ...campaign.stashes,
  ...campaign.shops,
  ...(checkpoints.value ?? []),
  ...(preps.value ?? []).map(({ id, number }) => ({ id, name: `Prep for game session ${number}` })),
])
const sessions = computed(() =>
  (timeline.value?.sessions ?? [])
    .slice(0, -1)
    .reverse()
    .map((past) => ({ id: past.id, name: `End of ${sessionName(past)}` })),
)
const only = computed({
  get: () => subjects.value.find(({ id }) => id === view.subject)?.id,
  set: (id) => view.go('sheets', id),
})
const request = computed(() => ({
  kinds: kinds.value,
  only: only.value,
  gm: gm.value,
  session: session.value,
  paper: paper.value,
}))
const { data: preview, error } = useQuery('previewPages', () =>
  usualPaper.value && preps.value && checkpoints.value ? request.value : undefined,
)

watch(usualPaper, (usual) => (paper.value = usual ?? 'A4'))
// Choosing whom to print for brings their usual sheet, and the players' version, so that no secret is printed unasked.
function suit(id: string | undefined) {
  const isIn = (list: { id: string }[] = []) => list.some((one) => one.id === id)
  kinds.value = isIn(checkpoints.value)
    ? ['checkpoint']
    : isIn(preps.value)
      ? ['prep']
      : isIn(campaign.shops)
        ? ['prices']
        : [...DEFAULT_SHEETS]
  gm.value = isIn(checkpoints.value)
}

watch(() => view.subject, suit)
watch(checkpoints, (all) => all?.some(({ id }) => id === view.subject) && suit(view.subject), { once: true })

const save = () => call('savePacket', request.value).then(saySaved)
const print = async () =>
  (await call('printPacket', request.value)) && useNotice().say('Sent the sheets to the printer.')
const handOut = () => saveHandouts({ session: session.value, paper: paper.value })
const busy = computed(() => [save, print, handOut].some(isRunning))
</script>

<template>
  <div class="sheets">
    <section class="card stack options" aria-label="What to print">
      <fieldset>
        <legend>What to print</legend>
        <label v-for="kind in SHEET_KINDS" :key="kind" class="row kind">
          <input v-model="kinds" type="checkbox" :value="kind" :disabled="kind === 'checkpoint' && !gm" />
          {{ SHEET_NAMES[kind] }}<span v-if="kind === 'checkpoint' && !gm" class="badge">GM’s version</span>
        </label>
      </fieldset>
      <SelectField v-model="gm" label="Version" :options="VERSIONS" />
      <SelectField v-model="only" label="For" :options="optionsOf(subjects, 'The party and its vehicles')" />
      <SelectField v-if="sessions.length > 0" v-model="session" label="When" :options="optionsOf(sessions, 'Now')" />
      <SelectField
        v-model="paper"
        label="Paper"
        :options="(Object.keys(PAPERS) as Paper[]).map((size) => [size, size] as const)"
      />
      <div class="row">
        <button class="button primary" :disabled="!preview?.pdf" :aria-busy="busy" @click="runAction(save)">
          Save as PDF…
        </button>
        <button class="button" data-print :disabled="!preview?.pdf" @click="runAction(print)">Print…</button>
      </div>
      <p class="hint">
        {{
          busy
            ? 'Laying out the pages…'
            : gm
              ? 'Keep these pages to yourself.'
              : 'No GM-only gear or notes. Hidden gear is only on its own bearer’s sheet.'
        }}
      </p>
      <button class="button" :disabled="campaign.party.length === 0" @click="runAction(handOut)">
        Save the players’ handouts…
      </button>
      <p class="hint">For each player: their sheet as a PDF, a page for their phone, and text for a chat.</p>
      <div v-if="preview?.warnings.length" class="stack altered small" role="note">
        <strong>Leaving out secrets changes a penalty</strong>
        <p v-for="warning in preview.warnings" :key="warning">{{ warning }}</p>
      </div>
    </section>
    <section class="preview" tabindex="0" aria-label="Preview">
      <template v-if="preview?.pdf">
        <PdfPages :pdf="preview.pdf" />
        <p v-if="preview.more > 0" class="empty">And {{ preview.more }} more sheets, which will be printed too.</p>
      </template>
      <p v-else-if="preview || error" class="empty">
        {{
          error ??
          (campaign.roster.length > 0
            ? 'Tick something to print.'
            : 'Add a character to the party, and their sheet will be here.')
        }}
      </p>
      <p v-else class="empty">Laying out the pages…</p>
    </section>
  </div>
</template>

<style scoped>
.sheets {
  display: grid;
  grid-template: 100% / 262px minmax(0, 1fr);
  gap: 10px;
  height: 100%;
  padding-bottom: 8px;
}

.options {
  overflow: auto;
}

.kind {
  padding: 2px 0;
}

.altered {
  gap: 4px;
  padding: 8px;
  border-radius: 6px;
  background: var(--warning-wash);
  overflow-wrap: anywhere;
}

.preview {
  position: relative;
  overflow: auto;
  user-select: text;
}
</style>

<script setup lang="ts">
import { type ImportPreview, type TableChoice, type TableView } from '@shared/import'
import { TABLE_KINDS, type TableKind } from '@shared/import-limits'
import { computed, ref } from 'vue'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const { table, unfolded } = defineProps<{ table: TableView; fields: ImportPreview['fields']; unfolded: boolean }>()
const choice = defineModel<TableChoice>({ default: () => ({}) })

const HEADER_ROWS = 10
const campaign = useCampaign()
const open = ref(unfolded || !table.columns.some(({ field }) => field === 'name'))
const read = computed(() => table.columns.filter(({ field, isPerson }) => field || isPerson).length)
const headerRows = computed(() =>
  Array.from(
    { length: Math.max(HEADER_ROWS, table.headerRow) + 1 },
    (_, row) => [row, row ? `Row ${row}` : 'No header'] as const,
  ),
)
const kinds = Object.entries(TABLE_KINDS) as [TableKind, string][]
const holders = computed(() => [
  [undefined, 'Their owners'] as const,
  ...(table.newcomer ? [[table.newcomer, `${table.newcomer}, who is new`] as const] : []),
  ...campaign.roster.map(({ name }) => [name, name] as const),
])

function map(index: number, event: Event) {
  const field = (event.target as HTMLSelectElement).value
  const former = table.columns[index]?.field
  const columns = { ...choice.value.columns, ...(former && { [former]: '' }), ...(field && { [field]: index + 1 }) }
  choice.value = { ...choice.value, headerRow: table.headerRow, columns }
}
</script>

<template>
  <details :open @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>
      <strong>Columns of {{ table.place }}</strong>
      <span class="quiet count">{{ read }} of {{ table.columns.length }} are read</span>
    </summary>
    <div v-if="open" class="mapping">
      <div class="options">
        <SelectField
          :model-value="table.headerRow"
          label="Header"
          :options="headerRows"
          @update:model-value="choice = { ...choice, headerRow: $event }"
        />
        <SelectField
          :model-value="table.as"
          label="Read as"
          :options="kinds"
          @update:model-value="choice = { ...choice, as: $event, holder: undefined }"
        />
        <SelectField
          v-if="table.as === 'inventory'"
          :model-value="table.holder"
          label="Rows go to"
          :options="holders"
          @update:model-value="choice = { ...choice, holder: $event }"
        />
      </div>
      <div class="columns">
        <div
          v-for="({ heading, field, isPerson, samples }, index) in table.columns"
          :key="index"
          class="column small"
          :class="{ unread: !field && !isPerson }"
        >
          <div class="clip quiet" :title="heading">{{ heading || `Column ${index + 1}` }}</div>
          <select
            :aria-label="`Read ${heading || `column ${index + 1}`} as`"
            :value="field ?? ''"
            @change="map(index, $event)"
          >
            <option value="">{{ isPerson ? 'Their count' : 'Not read' }}</option>
            <option v-for="option in fields" :key="option.field" :value="option.field">{{ option.heading }}</option>
          </select>
          <div v-for="(sample, row) in samples" :key="row" class="clip sample">{{ sample }}</div>
        </div>
      </div>
    </div>
  </details>
</template>

<style scoped>
.count {
  margin-left: 8px;
}

.mapping {
  display: grid;
  grid-template-columns: 276px minmax(0, 1fr);
  gap: 14px;
  margin-top: 6px;
}

.options {
  display: grid;
  grid-template-columns: 116px minmax(0, 1fr);
  gap: 4px 6px;
  align-content: start;
}

.options > :nth-child(3) {
  grid-column: 1 / -1;
}

.columns {
  display: flex;
  gap: 6px;
  padding: 0 2px;
  overflow-x: auto;
}

.column {
  flex: 0 0 124px;
  min-width: 0;
}

.column select {
  width: 100%;
  margin: 2px 0;
  padding-inline: 3px;
  border-color: var(--accent);
  background: var(--accent-wash);
}

.unread,
.unread select {
  border-color: var(--control-line);
  background: var(--card);
  color: var(--quiet);
}

.sample {
  height: 17px;
  padding-left: 7px;
}
</style>

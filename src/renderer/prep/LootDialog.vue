<script setup lang="ts">
import { reactive, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberInput from '../components/NumberInput.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import VirtualRows from '../components/VirtualRows.vue'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'

const { id } = defineProps<{ id: string }>()

const campaign = useCampaign()
const people = [campaign.entry(id) ?? [], ...campaign.others.filter((other) => other.id !== id && !other.gone)].flat()
const counts = reactive(new Map<string, number | undefined>([[id, campaign.entry(id)?.count ?? 1]]))
const implants = ref(false)
const into = ref<string>()

async function submit() {
  const from = [...counts].flatMap(([who, count]) => (count ? { id: who, count } : []))
  useBoard().show(await call('loot', { from, into: into.value, implants: implants.value }))
}
</script>

<template>
  <AppDialog title="Loot" :submit submit-label="Loot" :width="440">
    <div class="scroll people">
      <VirtualRows v-slot="{ row: { id: who, name, count } }" :rows="people" :height="32">
        <label :key="who" class="row">
          <span class="grow">{{ name }}</span>
          <template v-if="count">
            <NumberInput
              :model-value="counts.get(who)"
              placeholder="0"
              :max="count"
              @update:model-value="counts.set(who, $event)"
            />
            of {{ count }}
          </template>
          <input
            v-else
            type="checkbox"
            :checked="!!counts.get(who)"
            @change="counts.set(who, counts.get(who) ? 0 : 1)"
          />
        </label>
      </VirtualRows>
    </div>
    <SelectField v-model="into" label="Into" :options="optionsOf(campaign.stashes, 'A new pile')" />
    <CheckField v-model="implants" label="Take their implants too" />
    <p class="hint">
      Their gear and money are pooled, and the players see it all, but for what is itself marked GM only.
    </p>
  </AppDialog>
</template>

<style scoped>
.people {
  max-height: 320px;
}

label.row {
  min-height: 32px;
  padding-right: 4px;
}

[role='spinbutton'] {
  width: 56px;
}
</style>

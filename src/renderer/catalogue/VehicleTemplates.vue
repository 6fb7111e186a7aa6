<script setup lang="ts">
import type { VehicleTemplate } from '@shared/model'
import { typedNumber } from '@shared/numbers'
import { formatMoney } from '@shared/words'
import { ref } from 'vue'
import IconDelete from '~icons/lucide/trash-2'
import { act } from '../actions'
import VirtualRows from '../components/VirtualRows.vue'
import { startImport } from '../imports/feature'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const campaign = useCampaign()
const text = ref('')
const { data: templates } = useQuery(
  'vehicleTemplates',
  () => ({ text: text.value }),
  () => campaign.revisionOf('vehicleTemplates'),
)

function setCapacity(template: VehicleTemplate, { target }: Event) {
  const { value } = target as HTMLInputElement
  void act('saveVehicleTemplate', { ...template, capacity: value.trim() ? (typedNumber(value, 0) ?? -1) : null })
}
</script>

<template>
  <input v-model="text" type="search" maxlength="200" aria-label="Search" placeholder="Search vehicle templates" />
  <div v-if="templates?.length === 0" class="empty card grow">
    <p>
      {{ text ? 'No template goes by that name.' : 'Import an OggDude data set to get its vehicles as templates.' }}
    </p>
    <button class="button" @click="startImport()">Import…</button>
  </div>
  <div v-else class="card grow scroll templates">
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th>Kind</th>
          <th class="number">Price</th>
          <th class="number">Capacity</th>
          <th><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <VirtualRows v-slot="{ row: template }" as="tbody" :rows="templates ?? []" :height="37">
        <tr :key="template.id">
          <th scope="row">{{ template.name }}</th>
          <td class="quiet small">{{ template.description }}</td>
          <td class="number">{{ template.price === undefined ? '' : formatMoney(template.price) }}</td>
          <td class="number">
            <input
              class="number"
              placeholder="unknown"
              :aria-label="`Capacity of ${template.name}`"
              :value="template.capacity"
              @change="setCapacity(template, $event)"
            />
          </td>
          <td>
            <div class="row">
              <button
                class="button"
                :aria-label="`Add ${template.name}`"
                @click="act('addVehicleFromTemplate', { id: template.id })"
              >
                Add
              </button>
              <button
                class="button plain"
                :aria-label="`Delete ${template.name}`"
                @click="act('deleteVehicleTemplate', { id: template.id })"
              >
                <IconDelete />
              </button>
            </div>
          </td>
        </tr>
      </VirtualRows>
    </table>
  </div>
</template>

<style scoped>
.templates {
  padding: 0;
}

td input {
  width: 104px;
}
</style>

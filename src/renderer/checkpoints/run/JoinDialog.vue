<script setup lang="ts">
import type { RunView } from '@main/contract'
import { ref } from 'vue'
import { call } from '../../api'
import AppDialog from '../../components/AppDialog.vue'
import { optionsOf } from '../../components/options'
import SelectField from '../../components/SelectField.vue'
import TextField from '../../components/TextField.vue'
import { useCampaign } from '../../stores/campaign'

const { run } = defineProps<{ run: RunView }>()

const campaign = useCampaign()
const outsiders = [...campaign.characters, ...campaign.vehicles].filter(
  ({ id }) => !run.travellers.some((one) => one.id === id),
)
const travellerId = ref(outsiders[0]?.id)
const reason = ref('')

const save = () => call('joinRun', { id: run.id, travellerId: travellerId.value ?? '', reason: reason.value })
</script>

<template>
  <AppDialog title="Someone joins the queue" submit-label="Join" :submit="save" :submit-disabled="!travellerId">
    <p v-if="outsiders.length === 0" class="quiet">Everyone in the campaign is part of this run already.</p>
    <template v-else>
      <SelectField
        v-model="travellerId"
        label="Who"
        hint="They start at the first stage."
        :options="optionsOf(outsiders)"
      />
      <TextField v-model="reason" label="Note" name="reason" />
    </template>
  </AppDialog>
</template>

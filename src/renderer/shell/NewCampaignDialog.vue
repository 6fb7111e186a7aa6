<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import TextField from '../components/TextField.vue'
import RuleSets from '../editors/RuleSets.vue'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
const name = ref('')
const rules = ref({ encumbrance: true, bulk: true, sensors: true, sharedSecrets: false })
const chooseFolder = ref(false)

const currency = ref('credits')

const create = () =>
  call('newCampaign', {
    name: name.value,
    rules: rules.value,
    currency: currency.value,
    chooseFolder: chooseFolder.value,
  })
</script>

<template>
  <AppDialog title="New campaign" submit-label="Create" :submit="create" :width="520">
    <div class="fields three">
      <TextField v-model="name" class="double" label="Name" name="name" />
      <TextField v-model="currency" label="Currency" name="currency" />
    </div>
    <RuleSets v-model="rules" />
    <CheckField
      v-model="chooseFolder"
      label="Choose its folder"
      :hint="`Otherwise it goes in ${campaign.files?.folder}`"
    />
  </AppDialog>
</template>

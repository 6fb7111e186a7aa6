<script setup lang="ts">
import type { RunView } from '@main/contract'
import { optionsOf } from '../../components/options'
import SelectField from '../../components/SelectField.vue'

defineProps<{ run: RunView }>()

const travellerId = defineModel<string | undefined>()
</script>

<template>
  <SelectField
    v-model="travellerId"
    label="For"
    :options="
      optionsOf(
        run.travellers.filter(({ at }) => at !== undefined),
        'Everyone',
      )
    "
  />
</template>

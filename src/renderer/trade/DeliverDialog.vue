<script setup lang="ts">
import type { Payee } from '@main/contract'
import { ref } from 'vue'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import PayeeField from '../money/PayeeField.vue'

const { job } = defineProps<{ job: Output<'openJobs'>[number] }>()

const fee = ref<number | undefined>(job.fee)
const payee = ref<Payee>({})
</script>

<template>
  <AppDialog
    :title="`Deliver ${job.name}`"
    submit-label="Deliver"
    :submit="() => call('deliverJob', { id: job.id, fee: fee ?? NaN, payee })"
    :width="560"
  >
    <p v-if="job.aboard < job.units" class="warning">
      Only {{ job.aboard }} of the {{ job.units }} are aboard or carried. The client may pay less.
    </p>
    <p v-else-if="job.goods">
      {{ job.goods }} will be handed over. Anything else that is hidden among them stays aboard, for Return to owners.
    </p>
    <div class="fields three"><NumberField v-model="fee" label="Fee" name="fee" :decimals="2" /></div>
    <PayeeField v-model="payee" />
  </AppDialog>
</template>

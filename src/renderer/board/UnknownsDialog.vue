<script setup lang="ts">
import { formatNumber } from '@shared/words'
import { reactive } from 'vue'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberInput from '../components/NumberInput.vue'
import { useCampaign } from '../stores/campaign'

const { unknowns } = defineProps<{ name: string; unknowns: Output<'unknownGear'> }>()

const byWeight = useCampaign().game?.measure === 'weight'
const rows = reactive(unknowns.map((one) => ({ ...one, isMatch: true, figure: undefined as number | undefined })))

const submit = () =>
  call('fillUnknowns', {
    fills: rows.map(({ id, match, isMatch, figure }) => ({ id, entryId: isMatch ? match?.id : undefined, figure })),
  })
</script>

<template>
  <AppDialog :title="`Unknown figures: ${name}`" :submit submit-label="Fill in" :width="620">
    <p class="hint">These count as 0, so the load may be higher. What you leave blank stays unknown.</p>
    <table class="breaks">
      <thead>
        <tr>
          <th>Thing</th>
          <th>From the catalogue</th>
          <th class="number">{{ byWeight ? 'kg' : 'Encumbrance' }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.id">
          <th scope="row">{{ row.name }}</th>
          <td>
            <label v-if="row.match" class="row"
              ><input v-model="row.isMatch" type="checkbox" />{{ row.match.name }}</label
            >
            <span v-else class="quiet">no good match</span>
          </td>
          <td class="number">
            <NumberInput
              v-model="row.figure"
              size="5"
              :aria-label="row.name"
              :decimals="byWeight ? 3 : 0"
              :placeholder="row.match && row.isMatch ? formatNumber(row.match.figure) : '?'"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </AppDialog>
</template>

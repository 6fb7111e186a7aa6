<script setup lang="ts">
import type { HitsAdvice } from '@main/contract'
import { counted, percent } from '@shared/words'
import { useCampaign } from '../stores/campaign'

defineProps<{ advice: readonly HitsAdvice[] }>()

const campaign = useCampaign()
</script>

<template>
  <section v-if="campaign.game?.hiding === 'bulk'" aria-label="Hits on Stealth">
    <h3>What Hits on Stealth would buy, once packed</h3>
    <p v-if="advice.length === 0" class="quiet">Improvised Concealment would not change anyone’s odds.</p>
    <table v-else class="small fixed breaks">
      <thead>
        <tr>
          <th scope="col">Character</th>
          <th v-for="{ hits } in advice[0]?.steps" :key="hits" scope="col">{{ counted(hits, 'Hit') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, now, steps } in advice" :key="id">
          <th scope="row">
            {{ name }}
            <div class="quiet">{{ percent(now.caught) }} caught</div>
            <div class="quiet">{{ percent(now.clean) }} clean</div>
          </th>
          <td
            v-for="{ hits, outcome, spend, party } in steps"
            :key="hits"
            :title="`Anyone caught: ${percent(party.anyCaught)}`"
          >
            <div v-for="{ place, points } in spend" :key="place">{{ place }} +{{ points }}</div>
            <div :class="outcome.caught < now.caught ? 'fine' : 'quiet'">{{ percent(outcome.caught) }} caught</div>
            <div :class="outcome.clean > now.clean ? 'fine' : 'quiet'">{{ percent(outcome.clean) }} clean</div>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
tbody :is(th, td) {
  vertical-align: bottom;
}
</style>

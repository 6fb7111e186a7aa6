<script setup lang="ts">
import { act } from '../actions'
import { useCampaign } from '../stores/campaign'
import { runCommand } from './commands'
import TroubleBanner from './TroubleBanner.vue'

const campaign = useCampaign()

const CHOICES = [
  {
    command: 'openSample',
    title: 'Explore the sample campaign',
    detail: 'A crew of smugglers, their ship and a customs post, ready to play with.',
  },
  { command: 'newCampaign', title: 'New campaign…', detail: 'Start from nothing, with a catalogue of common gear.' },
  { command: 'openCampaign', title: 'Open…', detail: 'A .stowage file or a campaign JSON.' },
] as const
</script>

<template>
  <main class="stack scroll welcome">
    <h1>Stowage</h1>
    <p class="quiet">Pack the party, see what it costs them, and know the odds at the checkpoint.</p>
    <TroubleBanner class="trouble" />
    <button
      v-for="{ command, title, detail } in CHOICES"
      :key="command"
      class="card choice"
      @click="runCommand(command)"
    >
      <strong>{{ title }}</strong>
      <span class="quiet">{{ detail }}</span>
    </button>
    <h2 v-if="campaign.files?.recent.length">Recent</h2>
    <button
      v-for="recent in campaign.files?.recent"
      :key="recent"
      class="link breaks"
      @click="act('openCampaign', { recent })"
    >
      {{ recent }}
    </button>
  </main>
</template>

<style scoped>
main.welcome {
  width: 580px;
  max-height: 100%;
  margin: auto;
  padding: 12vh 8px 20px;
}

h1 {
  font-size: 30px;
}

p {
  margin-bottom: 12px;
  font-size: 15px;
}

h2 {
  margin-top: 12px;
}

main .trouble {
  margin: 0;
}

.card {
  padding: 14px 16px;
}

strong {
  font-size: 15px;
}
</style>

<script setup lang="ts">
import credits from 'virtual:credits'
import icon from '../../../build/icon.svg'
import AppDialog from '../components/AppDialog.vue'
import { useCampaign } from '../stores/campaign'

const ARTISTS = [
  ...[
    'Lorc',
    'Delapouite',
    'Skoll',
    'Sbed',
    'Caro Asercion',
    'Cathelineau',
    'DarkZaitzev',
    'Faithtoken',
    'Willdabeast',
  ],
  ...[
    'John Colburn',
    'Felbrigg',
    'John Redman',
    'Carl Olsen',
    'PriorBlue',
    'Viscious Speed',
    'Lord Berandas',
    'Irongamer',
  ],
  ...['HeavenlyDog', 'Lucas', 'Andy Meneely', 'Kier Heyl', 'Aussiesim', 'Sparker', 'Zeromancer', 'Rihlsul', 'Quoting'],
  ...[
    'Guard13007',
    'SpencerDub',
    'GeneralAce135',
    'Zajkonur',
    'Catsu',
    'Starseeker',
    'Pepijn Poolman',
    'Pierre Leducq',
    'SeregaCthtuf',
  ],
]

const campaign = useCampaign()
</script>

<template>
  <AppDialog title="About Stowage" :width="640">
    <div class="row banner">
      <img :src="icon" alt="" width="72" height="72" />
      <div>
        <h3>Stowage {{ campaign.version }}</h3>
        <p>Gear, encumbrance and contraband odds for tabletop game masters.</p>
        <p class="quiet">It works offline, and your campaigns stay in your own files.</p>
      </div>
    </div>
    <details name="licence">
      <summary>Stowage is free software, under the MIT licence</summary>
      <pre class="prose">{{ credits.licence }}</pre>
    </details>
    <p class="quiet">
      The icons of gear, people and vehicles are from game-icons.net, under the Creative Commons Attribution 3.0
      licence, and are recoloured here. Icons made by {{ ARTISTS.join(', ') }} and the site’s other contributors.
    </p>
    <section aria-labelledby="credits-heading">
      <h3 id="credits-heading">Built with</h3>
      <p class="quiet">
        The typeface is Inter, the controls’ icons are Lucide, and campaigns are kept by SQLite, which is in the public
        domain. The licences of Chromium and Node.js come with Electron, in LICENSES.chromium.html.
      </p>
      <details v-for="{ name, version, licence, text } in credits.libraries" :key="name + version" name="licence">
        <summary>
          {{ name }} <span class="quiet small">{{ version }}</span> <span class="badge">{{ licence }}</span>
        </summary>
        <pre class="prose">{{ text }}</pre>
      </details>
    </section>
  </AppDialog>
</template>

<style scoped>
.banner {
  gap: 12px;
}

.banner h3 {
  font-size: 17px;
}

section p {
  margin: 2px 0 6px;
}

section details {
  border-top: 1px solid var(--line);
}

summary {
  padding: 4px 0;
}

.badge {
  float: right;
}

pre {
  margin: 0 0 8px;
  padding: 10px 12px;
  border-radius: var(--radius);
  background: var(--raised);
  font: inherit;
  font-size: 12px;
}
</style>

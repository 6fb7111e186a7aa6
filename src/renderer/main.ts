import '@fontsource-variable/inter/wght.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './shell/App.vue'
import { useCampaign } from './stores/campaign'
import './style/base.css'
import './style/controls.css'

const app = createApp(App).use(createPinia())
await useCampaign().reload()
app.mount('#app')

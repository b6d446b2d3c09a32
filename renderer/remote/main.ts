import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import './phone.css';

import { createApp } from 'vue';
import PhonePage from './PhonePage.vue';

createApp(PhonePage).mount('#app');

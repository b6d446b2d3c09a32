<script setup lang="ts">
import { Moon } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import type { Pass } from '../../../electron/api/roles.ts';
import { STYLE_WORDS } from '../../../electron/api/walk-up-view.ts';
import { call } from '../../app/bridge.ts';
import { useTopics, useView } from '../../app/views.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import MessageScreen from '../parts/MessageScreen.vue';
import NameForm from '../parts/NameForm.vue';
import PhoneFrame from '../parts/PhoneFrame.vue';
import { takePass } from '../passes.ts';
import { placeOf } from './place.ts';
import QueueLists from './QueueLists.vue';

const { pass } = defineProps<{ pass: Pass }>();

const answered = useTopics(['walk-up']);
const night = useView('walk-up');
</script>

import { shallowReactive } from 'vue';
import type { Recorder } from '../../vision/recording/recorder.ts';

/** By camera, from "Start recording" until it is saved or stopped. One outlasts its camera's going off. */
export const recorders = shallowReactive(new Map<string, Recorder>());

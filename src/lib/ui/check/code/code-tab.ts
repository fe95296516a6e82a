// All that the check page loads when the code tab is first opened.
export { default as CodeTab } from './CodeTab.svelte';
export { default as StudentStepper } from './StudentStepper.svelte';
export { CodeCheck } from './state.svelte.ts';

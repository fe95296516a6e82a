// All that the check page loads when the code tab is first opened.
export { default as CodeChecker } from './CodeTab.svelte';
export { default as StudentStepper } from './StudentStepper.svelte';
export { Workbench } from './state.svelte.ts';

export { DEVICE_GONE } from './base';
export type { Choices } from './choices';
export type { Device, SubscriptionInput } from './devices';
export { CHOOSABLE, type Choosable } from './kinds';
export { LOOK_SECONDS } from './looks';
export * from './notifications';
export type { Language } from './words';

import { createNotifications, type Notifications } from '@papayoo/notifications';
import { defineCapability } from '../../capability';
import { NotificationResolver } from './notifications';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly notifications: Notifications;
  }
}

export const notifications = defineCapability({
  name: 'notifications',
  resolvers: [NotificationResolver],
  tables: TABLES,
  limits: ['pushDevices', 'pagePath', 'looks'],

  start: createNotifications,
  hears: ({ hear, erase }) => ({ news: hear, erasure: erase }),
  jobs: ({ jobs }) => jobs,

  restore: ({ forgetMessages }) => forgetMessages(),
});

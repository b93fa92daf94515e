import { createSheets, type Sheets } from '@papayoo/sheets';
import { defineCapability } from '../../capability';
import { SheetBackupResolver } from './backups';
import { previewSheet } from './preview';
import { SheetResolver } from './sheet';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly sheets: Sheets;
  }
}

export const sheets = defineCapability({
  name: 'sheets',
  resolvers: [SheetResolver, SheetBackupResolver],
  tables: TABLES,
  limits: ['newSheets', 'sheetEntries', 'sheetBackups', 'sheetBackupBytes'],

  start: createSheets,
  hears: ({ erase }) => ({ erasure: erase }),
  answers: (service) => ({ previews: { sheets: previewSheet(service) } }),

  async rebuild({ rebuild }) {
    await rebuild();
    return {};
  },
  async audit(service, { fault }) {
    const count = await service.audit(fault);
    return count === 0 ? null : `Read ${count} score ${count === 1 ? 'sheet' : 'sheets'}.`;
  },
});

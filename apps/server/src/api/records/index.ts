import { ElsewhereResolver } from './elsewhere';
import { ExportResolver } from './exports';
import { ImportResolver } from './import';
import { MyRecordsResolver } from './my-records';
import { SigningKeyResolver } from './signing-keys';
import { RoundFactsResolver } from './round-facts';

export const resolvers = [
  ExportResolver,
  ElsewhereResolver,
  RoundFactsResolver,
  MyRecordsResolver,
  ImportResolver,
  SigningKeyResolver,
] as const;

import { ExportResolver } from './exports';
import { ImportResolver } from './import';
import { MyRecordsResolver } from './my-records';
import { SigningKeyResolver } from './signing-keys';

export const resolvers = [ExportResolver, MyRecordsResolver, ImportResolver, SigningKeyResolver] as const;

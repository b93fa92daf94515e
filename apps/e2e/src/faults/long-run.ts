import { parseArgs } from 'node:util';
import { CLUSTER_RARITY } from './cluster-faults';
import { LONG_PAUSE } from './deployment';
import { runTrial } from './trial';

const { values } = parseArgs({
  options: {
    embedded: { type: 'boolean', default: false },
    cluster: { type: 'boolean', default: false },
    only: { type: 'string', default: '' },
    'fill-disk': { type: 'boolean', default: false },
    faults: { type: 'string', default: '2000' },
    tables: { type: 'string', default: '6' },
    seed: { type: 'string', default: '1' },
    minutes: { type: 'string', default: '120' },
  },
});
const numbers = [Number(values.faults), Number(values.tables), Number(values.seed), Number(values.minutes)] as const;
const [faults, tables, seed, minutes] = numbers;
if (!numbers.every((value) => Number.isInteger(value) && value > 0) || tables < 2) {
  console.error(
    'Usage: npm run faults -- [--embedded | --cluster] [--only TEXT] [--fill-disk] [--faults 2000] [--tables 6] [--seed 1] [--minutes 120]',
  );
  process.exit(2);
}

/** The faults that take seconds come less often than the others. */
const RARITY = {
  'kill -9 a server': 8,
  'SIGTERM a server': 8,
  [LONG_PAUSE]: 8,
  'kill -9 PostgreSQL': 4,
  'restart PostgreSQL': 4,
};

// So that the parts are stopped too.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

const report = await runTrial({
  database: values.cluster ? 'cluster' : values.embedded ? 'embedded' : 'postgres',
  club: true,
  only: (name) => name.includes(values.only),
  fillDisk: values['fill-disk'],
  // The product's own, which a long pause outlasts.
  env: { PAPAYOO_DATABASE_TIMEOUT_MS: '5000', PAPAYOO_LOG_LEVEL: 'error' },
  faults,
  tables,
  seed,
  rarity: values.cluster ? CLUSTER_RARITY : RARITY,
  turnSeconds: 5,
  slowTables: Math.floor(tables / 2),
  thinkMs: values.cluster ? 200 : 100,
  until: Date.now() + minutes * 60_000,
  onFault: (name, number) => console.error(`${new Date().toISOString()} ${number}/${faults} ${name}`),
});
console.log(JSON.stringify(report, null, 2));
process.exit(report.violations.length === 0 ? 0 : 1);

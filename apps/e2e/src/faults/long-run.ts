import { parseArgs } from 'node:util';
import { runTrial } from './trial';

const { values } = parseArgs({
  options: {
    embedded: { type: 'boolean', default: false },
    faults: { type: 'string', default: '210' },
    tables: { type: 'string', default: '8' },
    seed: { type: 'string', default: '1' },
  },
});
const [faults, tables, seed] = [Number(values.faults), Number(values.tables), Number(values.seed)];
if (![faults, tables, seed].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('Usage: npm run faults -- [--embedded] [--faults 210] [--tables 8] [--seed 1]');
  process.exit(2);
}

const report = await runTrial({
  database: values.embedded ? 'embedded' : 'postgres',
  faults,
  tables,
  seed,
  onFault: (name, number) => console.error(`${number}/${faults} ${name}`),
});
console.log(JSON.stringify(report, null, 2));
process.exit(report.violations.length === 0 ? 0 : 1);

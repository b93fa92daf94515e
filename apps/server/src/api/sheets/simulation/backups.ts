import { present, remembered, type Sim, wordsOf } from '../../../simulation';

const IDS = ['the-first-of-two-sheets', 'the-second-of-two-sheets'];

/** What each person last saved, by their id and the sheet's. */
const saved = remembered<Record<string, string | null>>('sheet backups', () => ({}));

async function checkOwnOnly(sim: Sim, id: string): Promise<void> {
  const reader = sim.draw.pick(present(sim));
  const found = await sim.ask<{ text: string }>(reader, 'sheetBackup', { id }, 'text');
  if (sim.refusal !== null) return;
  const own = saved(sim)[`${reader.id} ${id}`] ?? null;
  sim.check(
    'secrets',
    'each person reads their own last backup of a sheet, and no other',
    found?.text ?? null,
    own,
    id,
  );
}

export async function saveBackup(sim: Sim): Promise<void> {
  const [maker, id] = [sim.draw.pick(present(sim)), sim.draw.pick(IDS)];
  const names = [wordsOf(sim, maker)];
  const text = JSON.stringify({ names });
  if (await sim.send(maker, 'saveSheetBackup', { id, names, text })) saved(sim)[`${maker.id} ${id}`] = text;
  await checkOwnOnly(sim, id);
}

export async function eraseBackup(sim: Sim): Promise<void> {
  const [maker, id] = [sim.draw.pick(present(sim)), sim.draw.pick(IDS)];
  await sim.send(maker, 'eraseSheetBackup', { id });
  if (sim.refusal === null) saved(sim)[`${maker.id} ${id}`] = null;
  await checkOwnOnly(sim, id);
}

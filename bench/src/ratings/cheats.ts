// What each scripted cheat gains over the same play done honestly:
// npx tsx bench/src/ratings/cheats.ts [ROUNDS] [SKILLS] [EDITION] [PATTERN FOR THE CHEATS' NAMES]
import { isEdition } from '@papayoo/engine';
import { type Career, shownRating } from '../../../libs/ratings/src/testing/career';
import { CHEATS, HONEST } from '../../../libs/ratings/src/testing/cheats';

const [allRounds = '2000', skills = 'EASY,NORMAL', edition = '3', word = ''] = process.argv.slice(2);
const rules = Number(edition);
if (!isEdition(rules)) throw new RangeError(`There is no edition ${edition} of the rules.`);

function ratingOf(skill: Career['skill'], plan: Partial<Career>, under: Career['rules']): number {
  const career = { ...HONEST, ...plan, skill, rules: under };
  return Math.round(shownRating({ ...career, games: Number(allRounds) / career.rounds }, 1));
}

console.log(`Careers of ${allRounds} rounds, under edition ${rules} of the rules`);
for (const skill of skills.split(',') as Career['skill'][]) {
  const usual = ratingOf(skill, {}, rules);
  console.log(`\nSomeone who plays as ${skill} is rated ${usual} when honest. They gain:`);
  for (const [name, { honest, ...cheat }] of Object.entries(CHEATS).filter(([each]) => new RegExp(word).test(each))) {
    const gain = ratingOf(skill, cheat, rules) - (honest ? ratingOf(skill, honest, rules) : usual);
    console.log(`${String(gain).padStart(6)}  ${name}`);
  }
}

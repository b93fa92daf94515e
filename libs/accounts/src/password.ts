import { scrypt, timingSafeEqual } from 'node:crypto';
import { badInput, checkText, type Random } from '@papayoo/guard';
import pLimit from 'p-limit';

const MIN_LENGTH = 8;
/** One of OWASP's equivalent scrypt settings, at 32 MiB a hash. Each stored hash carries its own. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

function scryptKey(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}

/** A club signs in all at once, and four hashes together would be a quarter of a small server's memory. */
const twoAtOnce = pLimit(2);
const derive = (password: string, salt: Buffer, cost: typeof COST) => twoAtOnce(scryptKey, password, salt, cost);

export async function hashPassword(password: string, random: Random, field = 'password'): Promise<string> {
  if (checkText('password', password, field).length < MIN_LENGTH) {
    const message = `That password is too short. Use at least ${MIN_LENGTH} characters.`;
    throw badInput(field, message, { reason: 'PASSWORD_TOO_SHORT', min: MIN_LENGTH });
  }
  const salt = Buffer.from(random.bytes(16));
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('hex'), key.toString('hex')].join('$');
}

/** Takes as long with no stored hash as with one, so the time does not tell whether an account exists. */
export async function passwordMatches(password: string, stored: string | null): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', key = ''] = stored?.split('$') ?? [];
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(checkText('password', password), Buffer.from(salt, 'hex'), cost);
  return stored !== null && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

import { readdirSync } from 'node:fs';
import { createTranslator } from 'use-intl/core';
import { describe, expect, it } from 'vitest';
import { ApiError } from '@papayoo/client';
import { preferredLanguage } from './language';
import { wordError } from './refusals';
import { defineMessages, textFor } from './text';

const SOURCES = new URL('..', import.meta.url);
const files = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('messages.ts'),
);

/** A value for each argument and tag that a message names. */
function valuesFor(message) {
  const names = [...message.matchAll(/\{\s*(\w+)\s*[,}]|<(\w+)>/g)];
  return Object.fromEntries(names.map(([, argument, tag]) => (tag ? [tag, String] : [argument, 1])));
}

describe('every feature’s messages', () => {
  it('are found', () => {
    expect(files.length).toBeGreaterThan(10);
  });

  it.each(files)('%s is valid ICU, and its French needs no other value than its English and a count', async (file) => {
    const exported = Object.values(await import(new URL(file, SOURCES).pathname));
    for (const { en, fr } of exported.filter((value) => value?.en && value.fr)) {
      for (const key of Object.keys(en)) {
        for (const [locale, messages] of Object.entries({ en, fr })) {
          const faults = [];
          const t = createTranslator({
            locale,
            messages,
            timeZone: 'UTC',
            onError: (error) => faults.push(error.message),
          });
          // A French verb agrees with its subject where the English one does not.
          t.rich(key, { count: 1, ...valuesFor(en[key]) });
          expect(faults, `${locale} ${key}`).toEqual([]);
          expect(messages[key], 'a straight apostrophe quotes what follows it').not.toMatch(/'[{<#]/);
        }
      }
    }
  });
});

describe('the language', () => {
  it.each([
    [['fr-CA', 'en'], 'fr'],
    [['de', 'FR', 'en'], 'fr'],
    [['en-GB', 'fr'], 'en'],
    [['fry', 'ja'], 'en'],
    [[], 'en'],
  ])('for a browser set to %j is %s', (tags, language) => {
    expect(preferredLanguage(tags)).toBe(language);
  });

  it('keeps French punctuation on the line of its word, and leaves a player’s own text alone', () => {
    const messages = defineMessages({ en: { ask: '{name}?' }, fr: { ask: 'Qui : « {name} » ?' } });
    expect(textFor(messages, 'fr')('ask', { name: 'A ! {b}' })).toBe('Qui\u00a0: «\u00a0A ! {b}\u00a0»\u00a0?');
  });

  it.each([
    ['Léa', 'La main de Léa, que Léa montre'],
    ['Éloïse', 'La main d’Éloïse, qu’Éloïse montre'],
    ['\u2068anne\u2069', 'La main d’\u2068anne\u2069, qu’\u2068anne\u2069 montre'],
    ['Jo de Arles', 'La main de Jo de Arles, que Jo de Arles montre'],
  ])('elides before %s as French does', (name, sentence) => {
    const messages = defineMessages({ en: { hand: '{name}' }, fr: { hand: 'La main de {name}, que {name} montre' } });
    const t = textFor(messages, 'fr');
    expect([t('hand', { name }), t.rich('hand', { name })]).toEqual([sentence, sentence]);
  });
});

describe('a refusal', () => {
  const word = (extensions) => wordError('fr', new ApiError({ message: 'From the server.', extensions }));

  it.each([
    [{ code: 'NOT_YOUR_TURN' }, 'Ce n’est pas votre tour.'],
    [{ code: 'BAD_USER_INPUT', reason: 'PASSWORD_TOO_SHORT', min: 8 }, 'Un mot de passe compte au moins 8 caractères.'],
    [{ code: 'BAD_USER_INPUT', limit: 'name', max: 40 }, 'C’est trop long. La limite est de 40 caractères.'],
    [
      { code: 'LIMIT_EXCEEDED', limit: 'apiTokens', max: 20 },
      'Vous avez déjà 20 jetons d’API. Révoquez-en un d’abord.',
    ],
    [{ code: 'RATE_LIMITED', limit: 'chat', retryAfterMs: 1200 }, 'Trop de tentatives. Réessayez dans 2 secondes.'],
    [{ code: 'GAME_FULL', reason: 'NOT_YET_INVENTED' }, 'Cette table est complète.'],
  ])('with %j is worded in the reader’s language', (extensions, text) => {
    expect(word(extensions)).toEqual({ text, detail: null });
  });

  it('keeps the server’s sentence when its code is unknown or says too little', () => {
    expect(word({ code: 'constructor' }).detail).toBe('From the server.');
    expect(word({ code: 'BAD_USER_INPUT' }).detail).toBe('From the server.');
  });
});

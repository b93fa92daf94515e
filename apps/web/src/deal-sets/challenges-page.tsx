'use client';

import { defineMessages, useText } from '../language';
import { Page } from '../ui';
import { Challenges } from './challenges';

const messages = defineMessages({ en: { title: 'Challenges' }, fr: { title: 'Défis' } });

export const ChallengesPage = () => (
  <Page narrow title={useText(messages)('title')}>
    <Challenges />
  </Page>
);

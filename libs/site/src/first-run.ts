import type { Caller } from '@papayoo/accounts';
import type { AdminLog } from './admin-log';
import type { SiteBase } from './base';
import type { Texts } from './texts';

export type FirstRun = Awaited<ReturnType<typeof firstRunOf>>;

/** Each step follows from what is so, and none from a tick: a step comes back when, for example, the key is replaced. */
export async function firstRunOf({ keyring, settings }: SiteBase, log: AdminLog, admin: Caller, texts: Texts) {
  const savedKeys = await log.latest(['KEY_DOWNLOADED', 'KEY_SAVED']);
  const invitations = await log.latest(['LINK_MADE', 'ADMISSION_SET']);
  return {
    accountSecured: admin.handle !== null,
    siteNamed: texts.name !== null && texts.contact !== null,
    legalNoticeWritten: texts.publisher !== null && texts.hostedBy !== null,
    // A key that is given as a setting is in the operator's hands already.
    keySaved: settings.signingKey !== null || savedKeys.some(({ subject }) => subject === keyring.signer.keyId),
    membersInvited: invitations.some(({ deed, subject }) => deed === 'LINK_MADE' || subject === 'ANYONE'),
  };
}

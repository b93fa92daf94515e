import {
  type Admission,
  type Caller,
  type FixedToken,
  invitationFrom,
  type InvitationTerms,
  issueInvitation,
  listInvitations,
  makeOnce,
  withdrawInvitation,
} from '@papayoo/accounts';
import { isStorable } from '@papayoo/guard';
import type { AdminLog } from './admin-log';
import type { SiteBase } from './base';

/** How admins let people in. The rules are the core's, and this adds the log. */
export function createSignUp(base: SiteBase, log: AdminLog) {
  const { database, accounts, now } = base;
  return {
    signUpLinks: () => listInvitations(database.prisma, now()),

    setAdmission: (admin: Caller, admission: Admission) =>
      accounts.admission.set(admission, (tx) => log.record(tx, admin.id, 'ADMISSION_SET', admission)),

    createSignUpLink(admin: Caller, terms: InvitationTerms, fixed: FixedToken | null) {
      const make = () =>
        log.commit(async (tx) => {
          const link = await issueInvitation(tx, base, admin.id, terms, fixed);
          await log.record(tx, admin.id, 'LINK_MADE', link.id);
          return link;
        });
      return makeOnce(database.prisma, fixed, make, invitationFrom);
    },

    /** A link that has gone already is no fault: a second tap does nothing. */
    withdrawSignUpLink: (admin: Caller, id: string) =>
      log.commit(async (tx) => {
        if (isStorable(id) && (await withdrawInvitation(tx, id))) await log.record(tx, admin.id, 'LINK_WITHDRAWN', id);
      }),
  };
}

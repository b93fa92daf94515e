import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { randomId, useAction, useQuery } from '../api';
import { GroupsOfSheetDocument } from '../generated/graphql';
import { useText } from '../language';
import type { SlotProps } from '../slots';
import { Button, ErrorNotice } from '../ui';
import { startSheet } from './group';
import { messages } from './messages';

/** After a group's sheet, the same people play again by the same rules, and that game counts in the group too. */
export default function NextSheet({ sheetId, names, setup, otherwise }: SlotProps['nextSheet']) {
  const t = useText(messages);
  const router = useRouter();
  const [id] = useState(randomId);
  const group = useQuery(GroupsOfSheetDocument, { sheetId }).data?.myGroups.nodes.find(({ hasSheet }) => hasSheet);
  const { rounds, endAtPoints, passing, eightSeatDeck } = setup;
  const start = useAction(async (groupId: string) => {
    router.push(
      await startSheet(groupId, { id, names: [...names], rounds, endAtPoints, passing, eightSeatDeck }, null),
    );
  });
  if (!group) return otherwise;
  return (
    <>
      <Button variant="primary" icon="redo" busy={start.pending || start.done} onClick={() => start.run(group.id)}>
        {t('playAgain')}
      </Button>
      <ErrorNotice error={start.error} />
    </>
  );
}

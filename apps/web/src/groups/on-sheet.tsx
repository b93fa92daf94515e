import Link from 'next/link';
import { useAction, useQuery } from '../api';
import { AddGroupSheetDocument, GroupsOfSheetDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, DialogButton, ErrorNotice, Row, Stack } from '../ui';
import { groupPath, send } from './group';
import { messages } from './messages';

/** Says in which of the reader's groups a sheet counts, or offers to put it in one. */
export default function OnSheet({ sheetId }: { sheetId: string }) {
  const t = useText(messages);
  const groups = useQuery(GroupsOfSheetDocument, { sheetId }).data?.myGroups.nodes ?? [];
  const add = useAction((id: string) => send({ id }, AddGroupSheetDocument, { sheetId }));
  const own = groups.find(({ hasSheet }) => hasSheet);
  if (own) {
    const link = () => (
      <Link href={groupPath(own.id)} prefetch={false}>
        <bdi>{own.name}</bdi>
      </Link>
    );
    return <p>{t.rich('countsIn', { group: link })}</p>;
  }
  return (
    groups.length > 0 && (
      <Row>
        <DialogButton icon="chart" label={t('countIn')}>
          {() => (
            <Stack>
              <p>{t('countInHelp')}</p>
              <ErrorNotice error={add.error} />
              {groups.map(({ id, name }) => (
                <Button key={id} busy={add.pending} onClick={() => add.run(id)}>
                  <bdi>{name}</bdi>
                </Button>
              ))}
            </Stack>
          )}
        </DialogButton>
      </Row>
    )
  );
}

import { useText } from '../../language';
import { ButtonLink, Notice } from '../../ui';
import { casePath } from './case';
import { messages } from './messages';

/** Takes the place of a complaint's form once it is sent. */
export function Filed({ caseId }: { caseId: string }) {
  const t = useText(messages);
  const follow = (
    <ButtonLink href={casePath(caseId)} size="small">
      {t('follow')}
    </ButtonLink>
  );
  return (
    <Notice tone="good" action={follow}>
      {t('filed')}
    </Notice>
  );
}

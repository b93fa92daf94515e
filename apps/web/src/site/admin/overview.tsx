import { useText } from '../../language';
import { ButtonLink, Panel, Row, Stack } from '../../ui';
import { FirstRun } from './first-run';
import { messages } from './messages';
import { SignUp } from './sign-up';

export default function Overview() {
  const t = useText(messages);
  return (
    <>
      <FirstRun />
      <Stack>
        <Panel title={t('thisSite')}>
          <Row>
            <ButtonLink href="/admin/status/" icon="shield">
              {t('status')}
            </ButtonLink>
            <ButtonLink href="/admin/site/" icon="edit">
              {t('texts')}
            </ButtonLink>
          </Row>
        </Panel>
        <Panel title={t('signUp')}>
          <SignUp />
        </Panel>
      </Stack>
    </>
  );
}

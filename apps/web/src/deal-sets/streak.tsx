import { useQuery } from '../api';
import { DailyCardDocument } from '../generated/graphql';
import { useText } from '../language';
import { Badge } from '../ui';
import { messages } from './messages';

export function Streak() {
  const t = useText(messages);
  const days = useQuery(DailyCardDocument, {}).data?.myDailyStreak ?? 0;
  return days > 0 && <Badge tone="accent">{t('streak', { days })}</Badge>;
}

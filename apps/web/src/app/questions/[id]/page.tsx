import { QuestionPage } from '../../../review/asking/question-page';

/** The server gives this one page for every id. */
export const generateStaticParams = () => [{ id: '_' }];

export default function Page() {
  return <QuestionPage />;
}

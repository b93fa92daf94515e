import { GamePage } from '../../../game/game-page';

export function generateStaticParams() {
  return [{ id: '_' }];
}

// Next reads `generateStaticParams` only beside a server component.
export default function Page() {
  return <GamePage />;
}

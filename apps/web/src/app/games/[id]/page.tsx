export { GamePage as default } from '../../../game/game-page';

export const generateStaticParams = () => [{ id: '_' }];

export { NotFound as default } from '../shell/mishap';

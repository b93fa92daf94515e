export { ChallengesPage as default } from '../../deal-sets/challenges-page';

/** The wake-up that a game has ended, or that a ruling has changed its result. Its key is the game's id. */
export const RESULT_CHANGED = 'result';

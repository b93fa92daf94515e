/** The topic that says that something around a game has changed, such as who is connected. Its key is the game's id. */
export const TABLE_CHANGED = 'table';

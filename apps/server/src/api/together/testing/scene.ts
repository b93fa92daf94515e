export const REPLAY = '{ id version step seat pointedCard pointedSeat leader { name } people { name } }';

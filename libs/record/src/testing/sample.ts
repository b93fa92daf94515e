/** A whole game of six. Line 10 opens the round, 12 to 17 deal, 18 to 23 pass, 24 rolls, and 25 to 34 are the tricks. */
export const SAMPLE = `Seat 1: Zoé
Seat 2: Jean Luc
Seat 3: Cœur
Seat 4: Noël
Seat 5: Lynx
Seat 6: Hibou
Passing: left
Rounds: 1

Round 1
Dealer: 1
Hand 1: S4 S8 H1 H3 D1 D4 C5 P1 P5 P7
Hand 2: H5 H9 H10 D8 D10 C2 C7 C10 P6 P18
Hand 3: S2 H2 H4 D9 C3 C8 C9 P3 P12 P13
Hand 4: S6 S7 S10 H7 D2 D5 D6 C4 P15 P16
Hand 5: S9 H6 D3 D7 C1 P2 P8 P11 P19 P20
Hand 6: S1 S3 S5 H8 C6 P4 P9 P10 P14 P17
Pass 1: S4 S8 H3
Pass 2: H5 C10 P6
Pass 3: S2 C3 P12
Pass 4: D5 D6 P15
Pass 5: D3 C1 P2
Pass 6: H8 P4 P10
Die: C
Trick: P1 P18 P13 P16 P20 P14
Trick: S9 S1 P7 S4 H2 S2
Trick: H6 S5 H8 H9 H4 H7
Trick: H3 H5 S7 P15 C6 H1
Trick: C9 C3 P8 C1 C5 C2
Trick: P3 P12 P11 P2 P10 C7
Trick: D2 D7 D3 D1 D8 D9
Trick: C10 C4 D6 S3 P5 S8
Trick: C8 S10 P19 P17 P4 H10
Trick: P6 S6 D5 P9 D4 D10
# Points: 0 0 68 78 89 15
`;

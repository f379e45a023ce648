const FACES = [1, 2, 3, 4, 5, 6];

/** The total of each of the 216 ways that three dice can fall. */
export const EVERY_3D6 = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));

/** The Base Price Adjustment table in per cent, written as a rule so as to share nothing with the product's list. */
export const percentAt = (roll) => (roll <= 16 ? Math.max(3, roll) * 10 : ({ 17: 180, 18: 200, 19: 300 }[roll] ?? 400));
